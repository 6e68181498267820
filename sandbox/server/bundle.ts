import { fileURLToPath } from "node:url";
import { build } from "vite";
import { CLIENT_FOLDER } from "./files.ts";

/** Bundles the page that every seat loads. */
export async function bundleClient(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL("..", import.meta.url)),
    build: {
      outDir: CLIENT_FOLDER,
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      sourcemap: true,
      chunkSizeWarningLimit: Infinity,
      // Hooks and stored rolls carry class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
