import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll } from "vitest";
import manifest from "../../system.json";
import { buildIcons } from "../../tools/build/icons.ts";
import { readEntries } from "../../tools/build/packs-sources.ts";
import { buildPacks } from "../../tools/build/packs.ts";

/** The adventure has a build step, and tests, of its own. */
export const PACKS = manifest.packs.filter(({ type }) => type !== "Adventure");

export const uuid = (pack, { _id }) => `Compendium.ultenor.${pack.name}.${pack.type}.${_id}`;

/** Compiles the packs before a file's tests, and reads them back: documents and folders, by the pack's name. */
export function builtPacks() {
  const scratch = mkdtempSync(join(tmpdir(), "ultenor-test-"));
  const built = join(scratch, "system");
  const [packs, folders] = [{}, {}];
  beforeAll(async () => {
    const entries = await readEntries("packs");
    await buildPacks(entries, built);
    await buildIcons(entries, built);
    for (const { name, path } of PACKS) {
      const out = join(scratch, name);
      await extractPack(join(built, path), out);
      const stored = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), "utf8")));
      folders[name] = stored.filter(({ _key }) => _key.startsWith("!folders!"));
      packs[name] = stored.filter((document) => !folders[name].includes(document));
    }
  }, 60_000);
  afterAll(() => rmSync(scratch, { recursive: true }));
  return { built, packs, folders };
}
