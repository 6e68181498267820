/** Builds the `ultenor` command and the sandbox that it serves, to run with no package installed. The system is built. */
import { chmod } from "node:fs/promises";
import { build } from "vite";
import { bundleClient } from "../../sandbox/server/bundle.ts";
import { readSystem } from "../../sandbox/server/system.ts";
import { SYSTEM_DIR } from "../build/system.ts";
import { SNAPSHOT_FILE, writeSnapshot } from "./snapshot.ts";

const CLI_DIR = "dist/cli";
const ENTRY = "ultenor.mjs";

await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: "tools/cli/main.ts",
    outDir: CLI_DIR,
    target: "node20",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      // Only `readSystem` uses this native module, and the command never calls it, so the import is dropped.
      external: ["@foundryvtt/foundryvtt-cli"],
      treeshake: { moduleSideEffects: "no-external" },
      output: { entryFileNames: ENTRY },
    },
  },
});
await chmod(`${CLI_DIR}/${ENTRY}`, 0o755);
await writeSnapshot(`${CLI_DIR}/${SNAPSHOT_FILE}`, await readSystem(SYSTEM_DIR));
await bundleClient();
