import { build } from "vite";

/** Bundles the `ultenor/rules` export, which runs in plain Node. */
export async function buildRules(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: "dist/rules",
      minify: false,
      lib: { entry: "module/rules/index.ts", formats: ["es"], fileName: () => "index.js" },
    },
  });
}
