import { type DocumentName, KINDS } from "../../sandbox/shared/document-kinds.ts";
import { randomID } from "../../sandbox/shared/ids.ts";
import { type Data, isPlain } from "../../sandbox/shared/objects.ts";
import { type Source, sourcesIn } from "../../sandbox/shared/protocol.ts";
import { compileDocuments } from "../build/packs-compile.ts";
import { STATS } from "../build/packs-folders.ts";

/** What the sandbox takes for granted, and Foundry must be told. */
const GIVEN: Partial<Record<DocumentName, Data>> = {
  Scene: { padding: 0, tokenVision: false },
  User: { password: "" },
};

/** Gives a document, and all inside it, the keys that Foundry's CLI files them under. */
function keyed(name: DocumentName, source: Data, collections: string[], parentIds: string[]): Data {
  const _id = typeof source._id === "string" ? source._id : randomID();
  const ids = [...parentIds, _id];
  const inside = (KINDS[name].embedded ?? []).map((kind) => {
    const { collection } = KINDS[kind];
    const members = sourcesIn(source, collection).map((one) => keyed(kind, one, [...collections, collection], ids));
    return [collection, members] as const;
  });
  const own: Data = { _id, _key: `!${collections.join(".")}!${ids.join(".")}`, ...Object.fromEntries(inside) };
  if (name === "Token") {
    const delta = { ...(isPlain(source.delta) && source.delta), _id };
    own.delta = keyed("Actor", delta, [...collections, "delta"], ids);
  }
  // The tests' data has v13's shape, and this stamp has v14 migrate it.
  const _stats = { ...STATS, ...(isPlain(source._stats) && source._stats) };
  return { ...GIVEN[name], ...source, ...own, _stats };
}

/** Writes documents of one kind as the LevelDB in `folder`. */
export function writeDatabase(folder: string, name: DocumentName, sources: Source[]): Promise<void> {
  const documents = sources.map((source) => keyed(name, source, [KINDS[name].collection], []));
  return compileDocuments(documents, folder);
}
