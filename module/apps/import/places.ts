/** Where documents are kept: the world, whose id here is blank, or a compendium. */
import { bothLanguages, namesOf } from "../../compendia/languages.ts";
import { type Pack, visiblePacks } from "../../compendia/visible.ts";
import { nameOf, t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { SYSTEM_ID } from "../../system.ts";
import { indexed, indexOf } from "../browser/load.ts";
import { type Context, documentNameOf, type Field, type Kind } from "./formats.ts";
import { Library } from "./library.ts";

export type Stored = Actor.Implementation | Item.Implementation;

const packsOf = (kind: Kind): Pack[] => visiblePacks().filter((pack) => pack.documentName === documentNameOf(kind));

const withWorld = (packs: Pack[]) => [
  { value: "", label: t("Import.world") },
  ...packs.map(({ collection, title }) => ({ value: collection, label: title })),
];

export const sourcesFor = (kind: Kind) => withWorld(packsOf(kind));

/** An update of the system or of a module would wipe what was put into one of its compendia. */
export const destinationsFor = (kind: Kind) =>
  withWorld(packsOf(kind).filter(({ locked, metadata }) => !locked && metadata.packageType === "world"));

export async function documentsIn(place: string, kind: Kind): Promise<Stored[]> {
  const pack = game.packs.get(place);
  if (place && !pack) throw new Refusal("import.place");
  const world = kind === "creature" ? game.actors.contents : game.items.contents;
  // Only compendia of actors and items are offered.
  const documents = pack ? ((await pack.getDocuments()) as Stored[]) : world;
  return documents.filter(({ type }) => type === kind);
}

/** @foundry DataField */
interface Schema extends Field {
  fields?: Record<string, Schema>;
}

function field(type: string, path: string): Field {
  // The typings give each type its own schema, with no way to walk one by a path.
  const models = { ...CONFIG.Item.dataModels, ...CONFIG.Actor.dataModels } as unknown as Record<
    string,
    { schema: Schema }
  >;
  const found = path.split(".").reduce((at, step) => at?.fields?.[step], models[type]?.schema);
  if (!found) throw new Error(`A ${type} has no field ${path}.`);
  return found;
}

/** A name means the world's item, else a compendium's, the system's last; failing those, one that an actor carries. */
export async function loadContext(): Promise<Context> {
  const spellings = await bothLanguages();
  const isOwn = ({ metadata }: Pack) => Number(metadata.packageName !== SYSTEM_ID);
  const packs = packsOf("weapon").sort((a, b) => isOwn(a) - isOwn(b));
  const items = [
    ...game.actors.contents.flatMap((actor) => actor.items.contents).map(indexed),
    ...(await Promise.all(packs.map(indexOf))).flat(),
    ...game.items.contents.map(indexed),
  ];
  const known = items.map(({ uuid, name, type, img = "", system: { slug = "" } = {} }) => {
    const names = namesOf(name, slug, spellings);
    return { uuid, type, img, slug, names, name: names.length > 1 ? nameOf({ name, slug }) : name };
  });
  return { spellings, field, library: new Library(known) };
}
