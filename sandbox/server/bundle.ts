import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { CLIENT_FOLDER } from "./files.ts";

const fromSandbox = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What the page fetches as it is, and the licences that the bundler does not gather. */
const COPIES = {
  templates: "templates",
  "pixi/pixi.min.js": "../node_modules/pixi.js/dist/pixi.min.js",
  "pixi/LICENSE": "../node_modules/pixi.js/LICENSE",
  "assets/fa-LICENSE.txt": "../node_modules/@fortawesome/fontawesome-free/LICENSE.txt",
};

/** Bundles the page that every seat loads, into a folder that needs nothing else of the checkout. */
export async function bundleClient(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fromSandbox(""),
    build: {
      outDir: CLIENT_FOLDER,
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      sourcemap: true,
      license: { fileName: "LICENSES.md" },
      chunkSizeWarningLimit: Infinity,
      // Hooks and stored rolls carry class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  for (const [to, from] of Object.entries(COPIES))
    await cp(fromSandbox(from), join(CLIENT_FOLDER, to), { recursive: true });
}
