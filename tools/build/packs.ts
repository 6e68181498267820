import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { expand } from "./packs-documents.ts";
import type { Entry } from "./packs-sources.ts";

/** Compiles every pack of the manifest into the built system at `systemDir`. */
export async function buildPacks(entries: ReadonlyMap<string, Entry>, systemDir: string): Promise<void> {
  const documents = [...entries.values()].map((entry) => ({ entry, data: expand(entry, entries) }));
  // The CLI reads a folder with one file for each document.
  const staging = await mkdtemp(join(tmpdir(), "ultenor-packs-"));
  try {
    for (const pack of manifest.packs) {
      const folder = join(staging, pack.name);
      await mkdir(folder);
      for (const { entry, data } of documents.filter(({ entry }) => entry.pack === pack)) {
        await writeFile(join(folder, `${entry.slug}.json`), JSON.stringify(data));
      }
      await compilePack(folder, join(systemDir, pack.path));
    }
  } finally {
    await rm(staging, { recursive: true });
  }
}
