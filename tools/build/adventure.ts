/** Builds the starter adventure from `adventure/`, with actors copied from the compendia. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import * as ids from "../../module/compendia/adventure-ids.ts";
import { mapPath, type Plan, sceneDocument } from "./adventure-scenes.ts";
import { compileDocuments } from "./packs-compile.ts";
import { expand, uuidOf } from "./packs-documents.ts";
import { STATS } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import { type Entries, inFile } from "./packs-sources.ts";

type Language = (typeof ids.GUIDE_LANGUAGES)[number];

interface Guide {
  name: string;
  pages: Record<string, { name: string; html: string }>;
}

/** What is inside an Adventure is not a database entry of its own, and has no key. */
const withoutKeys = (data: Data): Data =>
  JSON.parse(JSON.stringify(data, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data;

function actorDocument(slug: string, entries: Entries): Data {
  const entry = entries.get(slug);
  if (entry?.pack.type !== "Actor") throw new Error(`no actor has the slug "${slug}"`);
  return {
    ...withoutKeys(expand(entry, entries)),
    ...{ _id: ids.actorId(slug), folder: null, ownership: { default: 0 } },
    _stats: { ...STATS, compendiumSource: uuidOf(entry) },
  };
}

/** In a page, `{{slug|label}}` links to the adventure's actor, or else to the compendium's item. */
function guideDocument(language: Language, { name, pages }: Guide, cast: Map<string, Data>, entries: Entries): Data {
  const link = (_whole: string, slug: string, label: string): string => {
    const entry = entries.get(slug);
    if (!entry) throw new Error(`a page links to "${slug}", but nothing has that slug`);
    return `@UUID[${cast.has(slug) ? `Actor.${ids.actorId(slug)}` : uuidOf(entry)}]{${label}}`;
  };
  return {
    ...{ _id: ids.guideId(language), name, ownership: { default: 0 }, _stats: STATS },
    pages: Object.entries(pages).map(([slug, page], index) => ({
      ...{ _id: ids.adventureId("page", language, slug), name: page.name, type: "text", sort: (index + 1) * 100_000 },
      text: { format: 1, content: page.html.replace(/{{([\w-]+)\|([^}]+)}}/g, link) },
      _stats: STATS,
    })),
  };
}

export async function adventureDocument(entries: Entries, root = "adventure"): Promise<Data> {
  const from = async (name: string, make: (source: unknown) => Data): Promise<Data> => {
    const file = `${root}/${name}.yml`;
    const yaml = await readFile(file, "utf8");
    return inFile(file, () => make(parse(yaml)));
  };
  const cast = new Map<string, Data>();
  const actorFor = (slug: string): Data => {
    const actor = cast.get(slug) ?? actorDocument(slug, entries);
    cast.set(slug, actor);
    return actor;
  };
  const [scenes, journal]: [Data[], Data[]] = [[], []];
  for (const slug of ids.SCENES) {
    const order = { navOrder: scenes.length, _stats: STATS };
    scenes.push({ ...(await from(slug, (plan) => sceneDocument(slug, plan as Plan, actorFor))), ...order });
  }
  for (const language of ids.GUIDE_LANGUAGES) {
    journal.push(await from(`guide.${language}`, (guide) => guideDocument(language, guide as Guide, cast, entries)));
  }
  return {
    ...(await from("adventure", (texts) => texts as Data)),
    ...{ _id: ids.ADVENTURE_ID, img: mapPath("tavern"), actors: [...cast.values()], scenes, journal, _stats: STATS },
  };
}

export async function buildAdventure(entries: Entries, systemDir: string): Promise<void> {
  const adventure = { ...(await adventureDocument(entries)), _key: `!adventures!${ids.ADVENTURE_ID}` };
  await compileDocuments([adventure], join(systemDir, "packs", ids.ADVENTURE_PACK));
}
