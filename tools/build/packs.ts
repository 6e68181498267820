import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { expand } from "./packs-documents.ts";
import { type Edition, editionFolder, readEditions } from "./packs-editions.ts";
import { folderDocument } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import { type Entry, type Pack, STOCK_LANGUAGE } from "./packs-sources.ts";
import { tableDocuments } from "./packs-tables.ts";
import { journalDocuments, macroDocuments } from "./packs-texts.ts";

type Entries = ReadonlyMap<string, Entry>;

const ROOT = "packs";

/** The packs that hold each document once in each language, by document type. */
const EDITED: Partial<Record<string, (pack: Pack, edition: Edition, entries: Entries) => Data[] | Promise<Data[]>>> = {
  RollTable: tableDocuments,
  Macro: (pack, edition) => macroDocuments(ROOT, pack, edition),
  JournalEntry: (pack, edition, entries) => journalDocuments(ROOT, pack, edition, entries),
};

/** Everything that a pack stores, its folders included. */
async function contentsOf(pack: Pack, entries: Entries, editions: Edition[]): Promise<Data[]> {
  const make = EDITED[pack.type];
  if (make) {
    const made = editions.map(async (edition) => [
      editionFolder(pack, edition),
      ...(await make(pack, edition, entries)),
    ]);
    return (await Promise.all(made)).flat();
  }
  const own = [...entries.values()].filter((entry) => entry.pack === pack);
  const stock = editions.find(({ lang }) => lang === STOCK_LANGUAGE);
  const folders = [...new Set(own.flatMap(({ folder }) => folder ?? []))].map((key) => {
    const label = `ULTENOR.Folder.${key}`;
    return folderDocument(pack, key, stock?.t(label) ?? key, label);
  });
  return [...folders, ...own.map((entry) => expand(entry, entries))];
}

/** Compiles every pack of the manifest into the built system at `systemDir`. */
export async function buildPacks(entries: Entries, systemDir: string): Promise<void> {
  const editions = await readEditions();
  // The CLI reads a folder with one file for each document.
  const staging = await mkdtemp(join(tmpdir(), "ultenor-packs-"));
  try {
    for (const pack of manifest.packs) {
      const folder = join(staging, pack.name);
      await mkdir(folder);
      for (const [index, data] of (await contentsOf(pack, entries, editions)).entries()) {
        await writeFile(join(folder, `${index}.json`), JSON.stringify(data));
      }
      await compilePack(folder, join(systemDir, pack.path));
    }
  } finally {
    await rm(staging, { recursive: true });
  }
}
