import { bothLanguages } from "../../compendia/languages.ts";
import { type Pack, readable, visiblePacks } from "../../compendia/visible.ts";
import { findActor, findItem } from "../../documents/find.ts";
import { figure, slugName, t } from "../../i18n.ts";
import { warn } from "../../refusal.ts";
import { Catalogue, type Column } from "./catalogue.ts";
import { ALL_SIZES, type Entry, entryOf, INDEX_FIELDS, type Indexed, type Reader } from "./entry.ts";

/** Stands for the world among the compendia, whose ids all have a dot. */
const WORLD = "world";

/** As a compendium's index would list it. A type that a module adds may have none of the fields. */
export const indexed = ({ uuid, type, img, _source }: Actor.Implementation | Item.Implementation): Indexed => ({
  ...{ uuid, type, name: _source.name, img: img ?? "" },
  // The typings give each type its own data, of which the browser reads a few optional fields.
  system: _source.system as Indexed["system"],
});

/** A compendium that can't be read is named, and the others are still listed. */
export async function indexOf(pack: Pack): Promise<Indexed[]> {
  try {
    // The typings know only the fields that every kind of document has, hence both casts.
    return (await pack.getIndex({ fields: INDEX_FIELDS as never[] })).contents as Indexed[];
  } catch (error) {
    console.warn(error);
    warn(t("Browser.unreadable", { pack: pack.title }));
    return [];
  }
}

/** What an entry shows in a column. */
export function cellText(column: Column, entry: Entry): string {
  const value = entry[column];
  if (value === null) return "";
  if (column === "pack") return game.packs.get(entry.pack)?.title ?? t("Import.world");
  if (column === "damageType") return t(`DamageType.${value}`);
  if (column === "size") return t(ALL_SIZES[Number(value)] ?? "");
  if (column !== "type") return typeof value === "number" ? figure(value) : value;
  const key = `TYPES.${entry.documentName}.${value}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : entry.type;
}

const loadReader = async (): Promise<Reader> => ({ spellings: await bothLanguages(), stockName: slugName });

const worldEntries = (documents: (Actor.Implementation | Item.Implementation)[], reader: Reader): Entry[] =>
  readable(documents).map((document) =>
    entryOf(indexed(document), { collection: WORLD, documentName: document.documentName }, reader),
  );

/** That of one of the world's own actors or items, unless it is gone or this user may not read it. */
export async function loadEntry(uuid: string): Promise<Entry | undefined> {
  const reader = await loadReader();
  const document = findActor(uuid) ?? findItem(uuid);
  return worldEntries(document ? [document] : [], reader)[0];
}

export async function loadCatalogue(): Promise<Catalogue> {
  const reader = await loadReader();
  const entries = await Promise.all(
    visiblePacks().map(async (pack) => (await indexOf(pack)).map((indexed) => entryOf(indexed, pack, reader))),
  );
  const own = worldEntries([...game.items.contents, ...game.actors.contents], reader);
  return new Catalogue([...entries.flat(), ...own], game.i18n.lang, cellText);
}
