/** Expands source entries into the documents that Foundry stores. */
import { stockId } from "../../module/compendia/stock-id.ts";
import { SYSTEM_ID, systemPath } from "../../module/system.ts";
import { folderId, STATS } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import { type Entries, type Entry, inFile, systemData } from "./packs-sources.ts";

/** Foundry's token dispositions. */
const FRIENDLY = 1;
const HOSTILE = -1;

/** Where an entry's picture goes, within the built system. */
export const imagePath = ({ pack, slug }: Entry): string =>
  `assets/${pack.type === "Actor" ? "tokens" : "icons"}/${slug}.svg`;

function document(entry: Entry, collection: string, id = stockId(entry.slug), key = id): Data {
  const { name, type, system } = entry;
  const img = systemPath(imagePath(entry));
  return { _id: id, _key: `!${collection}!${key}`, name, type, img, system, effects: [], _stats: STATS };
}

export const uuidOf = ({ pack, slug }: Pick<Entry, "pack" | "slug">): string =>
  `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${stockId(slug)}`;

/** The entry that a field names by its slug, if it isn't blank. */
function named(system: Data, field: string, types: string[], path: string, entries: Entries): Entry | null {
  const slug = system[field];
  if (typeof slug !== "string" || !slug) return null;
  const entry = entries.get(slug);
  if (entry && types.includes(entry.type)) return entry;
  throw new Error(`${path}.${field} is "${slug}", but no ${types.join(" or ")} has that slug`);
}

/** An item's data with its links checked, and its coating's slug turned into the uuid that the model stores. */
function resolved(system: Data, path: string, entries: Entries): Data {
  named(system, "skill", ["skill"], path, entries);
  named(system, "ammunition", ["gear"], path, entries);
  const coating = named(system, "coating", ["poison", "disease"], path, entries);
  return coating ? { ...system, coating: uuidOf(coating) } : system;
}

/** An actor's items: those that it lists, then the skills of its weapons and spells that it doesn't. */
function ownedItems(actor: Entry, entries: Entries): Data[] {
  const wanted = new Map(Object.entries(actor.items));
  const items: Data[] = [];
  // A Map's iterator also visits what is added on the way.
  for (const [slug, fields] of wanted) {
    const path = `${actor.slug}.items.${slug}`;
    const item = entries.get(slug);
    if (item?.pack.type !== "Item") throw new Error(`${actor.slug}.items lists "${slug}", but no item has that slug`);
    const system = resolved(systemData(item.schema, fields, path, item.system), path, entries);
    const { skill } = system;
    if (typeof skill === "string" && skill && !wanted.has(skill)) wanted.set(skill, null);
    const id = stockId(actor.slug, slug);
    items.push({
      ...document({ ...item, system }, "actors.items", id, `${stockId(actor.slug)}.${id}`),
      sort: (items.length + 1) * 100_000,
      _stats: { ...STATS, compendiumSource: uuidOf(item) },
    });
  }
  return items;
}

function actorDocument(entry: Entry, entries: Entries): Data {
  const actor = document(entry, "actors");
  const { linked } = entry;
  const prototypeToken = {
    name: entry.name,
    actorLink: linked,
    disposition: linked ? FRIENDLY : HOSTILE,
    sight: { enabled: linked, angle: 180, range: 60 },
    texture: { src: actor.img },
  };
  return { ...actor, prototypeToken, items: ownedItems(entry, entries) };
}

export const expand = (entry: Entry, entries: Entries): Data =>
  inFile(entry.file, () => {
    const folder = entry.folder && folderId(entry.pack, entry.folder);
    if (entry.pack.type === "Actor") return { ...actorDocument(entry, entries), folder };
    return { ...document({ ...entry, system: resolved(entry.system, entry.slug, entries) }, "items"), folder };
  });
