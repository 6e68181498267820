import { rmSync } from "node:fs";
import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { BUILT_SYSTEM } from "../support/systems.ts";

async function buildFrom(entry: string): Promise<string> {
  const outDir = await mkdtemp(join(tmpdir(), "ultenor-probe-"));
  process.once("exit", () => rmSync(outDir, { recursive: true, force: true }));
  await cp(BUILT_SYSTEM, outDir, { recursive: true });
  const lib = { entry, formats: ["es"], fileName: () => "ultenor.mjs" };
  const rolldownOptions = { output: { keepNames: true } };
  await build({
    configFile: false,
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, minify: false, lib, rolldownOptions },
  });
  return outDir;
}

/** For `test.use`: the built system, with its script made from an entry that imports it and adds something. */
export function probe(entry: string) {
  let folder: Promise<string>;
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  return { system: async ({}, use) => use(await (folder ??= buildFrom(entry))) };
}
