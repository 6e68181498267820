import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import manifest from "../../system.json" with { type: "json" };
import { messageOf } from "../errors.ts";
import { pathsIn } from "../paths.ts";
import { hasGlyph } from "./icons-art.ts";
import { complete, type Data, type Field, isData, loadSchemas } from "./packs-schemas.ts";
import { readLanguage } from "./system.ts";

/** The language of the stored names. */
export const STOCK_LANGUAGE = "pt-BR";
/** Any other language is partial, and Foundry fills it in from English. */
export const WHOLE_LANGUAGES = ["en", STOCK_LANGUAGE];
const DEFAULT_COLOUR = "#8a7a5c";
/** The build fills in the first two. The others stay empty, so that each reader gets the text in their language. */
const DERIVED_FIELDS = ["slug", "stockName", "description", "notes"];

export type Pack = (typeof manifest.packs)[number];

/** One entry of a YAML file, checked and with its defaults filled in. */
export interface Entry {
  file: string;
  pack: Pack;
  /** The key of its folder in the pack, if its file is in one. */
  folder: string | null;
  type: string;
  schema: Field;
  slug: string;
  name: string;
  icon: string;
  /** An actor's: the colour of its base, whether its token is a hero's, and the fields that differ on each item, by slug. */
  colour: string;
  linked: boolean;
  items: Data;
  system: Data;
}

export type Entries = ReadonlyMap<string, Entry>;

/** Runs a step, and names the file in whatever it throws. */
export function inFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

/** Reads a YAML file that maps slugs to entries, and names it in whatever `use` throws. */
export async function readMap<T>(file: string, use: (sources: [string, unknown][]) => T): Promise<T> {
  const yaml = await readFile(file, "utf8");
  return inFile(file, () => {
    const sources: unknown = parse(yaml);
    if (!isData(sources)) throw new Error("it must be a map from slugs to entries");
    return use(Object.entries(sources));
  });
}

/** The `system` data that a source's fields make, over `base`. */
export function systemData(schema: Field, fields: unknown, path: string, base: Data): Data {
  const derived = isData(fields) && DERIVED_FIELDS.find((name) => name in fields);
  if (derived) throw new Error(`${path}.${derived} can't be set here; names and descriptions go in lang/`);
  // A document type's schema is a map of fields, so its value is one too.
  return complete(schema, fields ?? undefined, path, base) as Data;
}

type Languages = Map<string, Record<string, string>>;
type Origin = Pick<Entry, "file" | "pack" | "folder" | "type" | "schema">;

function readEntry(origin: Origin, slug: string, source: unknown, languages: Languages): Entry {
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) throw new Error(`the slug "${slug}" must be like "espada-longa"`);
  if (!isData(source)) throw new Error(`${slug} must be a map of fields`);
  for (const [language, strings] of languages) {
    const keys = [`Name.${slug}`, `Description.${slug}`, ...(origin.folder ? [`Folder.${origin.folder}`] : [])];
    const missing = keys.map((key) => `ULTENOR.${key}`).find((key) => !strings[key]);
    if (missing) throw new Error(`${slug} needs ${missing} in lang/${language}`);
  }
  const name = languages.get(STOCK_LANGUAGE)?.[`ULTENOR.Name.${slug}`] ?? slug;

  const { icon, ...itemFields } = source;
  const { colour = DEFAULT_COLOUR, linked = origin.type === "character", items = {}, ...actorFields } = itemFields;
  const fields = origin.pack.type === "Actor" ? actorFields : itemFields;
  const system = systemData(origin.schema, fields, slug, { slug, stockName: name });
  if (typeof icon !== "string" || !hasGlyph(icon)) {
    throw new Error(`${slug}.icon must name an icon of game-icons.net, not ${JSON.stringify(icon)}`);
  }
  if (typeof colour !== "string" || !/^#[0-9a-f]{6}$/i.test(colour)) {
    throw new Error(`${slug}.colour must be like "${DEFAULT_COLOUR}", in quotes, not ${JSON.stringify(colour)}`);
  }
  if (typeof linked !== "boolean")
    throw new Error(`${slug}.linked must be true or false, not ${JSON.stringify(linked)}`);
  if (!isData(items)) throw new Error(`${slug}.items must be a map from slugs to fields`);
  return { ...origin, slug, name, icon, colour, linked, items, system };
}

async function findFiles(root: string): Promise<Origin[]> {
  const schemas = await loadSchemas();
  const documentTypes: Record<string, object | undefined> = manifest.documentTypes;
  const paths = await pathsIn(root);
  // Macros and journals have no document types of ours, and a reader of their own.
  const others = manifest.packs.filter(({ type }) => !documentTypes[type]);
  return paths
    .filter((path) => /\.ya?ml$/.test(path) && !others.some(({ name }) => path.startsWith(`${name}/`)))
    .map((path) => {
      const file = `${root}/${path}`;
      const pack = manifest.packs.find(({ name }) => path.startsWith(`${name}/`));
      if (!pack) throw new Error(`${file}: its folder is not one of the packs in system.json`);
      const types = [...schemas].filter(([type]) => type in (documentTypes[pack.type] ?? {}));
      const [, folder = null, name] = /^[^/]+\/(?:([^/]+)\/)?(.*)$/.exec(path) ?? [];
      const found = types.find(([type]) => name === `${type}.yml`);
      if (!found) throw new Error(`${file}: its name must be one of ${types.map(([t]) => `${t}.yml`).join(", ")}`);
      return { file, pack, folder, type: found[0], schema: found[1] };
    });
}

/** Every entry of `<root>/<pack>/[<folder>/]<document type>.yml`, by slug. */
export async function readEntries(root: string): Promise<Map<string, Entry>> {
  const languages: Languages = new Map();
  for (const lang of WHOLE_LANGUAGES) languages.set(lang, await readLanguage(lang));

  const entries = new Map<string, Entry>();
  for (const origin of await findFiles(root)) {
    await readMap(origin.file, (sources) => {
      for (const [slug, source] of sources) {
        const earlier = entries.get(slug);
        if (earlier) throw new Error(`the slug "${slug}" is already used in ${earlier.file}`);
        entries.set(slug, readEntry(origin, slug, source, languages));
      }
    });
  }
  return entries;
}
