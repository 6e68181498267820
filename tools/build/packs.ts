import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { compileDocuments } from "./packs-compile.ts";
import { expand } from "./packs-documents.ts";
import { type Edition, editionFolder, readEditions } from "./packs-editions.ts";
import { folderDocument } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import { type Entries, type Pack, STOCK_LANGUAGE } from "./packs-sources.ts";
import { tableDocuments } from "./packs-tables.ts";
import { journalDocuments, macroDocuments } from "./packs-texts.ts";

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
  for (const pack of manifest.packs)
    await compileDocuments(await contentsOf(pack, entries, editions), join(systemDir, pack.path));
}
