import { applyDelta } from "../shared/actor-delta.ts";
import { type DocumentName, isDocumentName, KINDS } from "../shared/document-kinds.ts";
import type { Data } from "../shared/objects.ts";
import { isGamemaster } from "../shared/ownership.ts";
import { type Source, sourcesIn, type WorldData } from "../shared/protocol.ts";

export interface Link {
  name: DocumentName;
  source: Source;
}

/** An unlinked token's actor, built for the length of one write. */
export interface TokenActor {
  token: Source;
  base: Source;
  actor: Source;
}

/** Where a write lands: the collection, and the documents around it from the outermost in. */
export interface Place {
  holder: Data;
  members: Source[];
  ancestors: Link[];
  tokenActor?: TokenActor;
}

type Surroundings = Pick<Place, "ancestors" | "tokenActor">;

export const findIn = (holder: Data, collection: string, id: unknown): Source | undefined =>
  sourcesIn(holder, collection).find(({ _id }) => _id === id);

export function memberOf({ members }: Place, name: DocumentName, id: unknown): Source {
  const member = members.find(({ _id }) => _id === id);
  if (!member) throw new Error(`${name} "${String(id)}" does not exist.`);
  return member;
}

function enter(world: WorldData, root: WorldData, { ancestors, tokenActor }: Surroundings, name: DocumentName): Place {
  const parent = ancestors.at(-1);
  if (parent?.name === "Token" && name === "Actor") {
    const token = parent.source;
    const base = findIn(world, "actors", token.actorId);
    if (!base || token.actorLink) throw new Error(`Token "${token._id}" has no actor of its own.`);
    const actor = applyDelta(base, (token.delta ??= {}) as Data);
    return { holder: token, members: [actor], ancestors, tokenActor: { token, base, actor } };
  }
  const fits = parent ? KINDS[parent.name].embedded?.includes(name) : KINDS[name].primary;
  if (!fits) throw new Error(`${parent?.name ?? "The world"} holds no ${name} documents.`);
  const holder = parent?.source ?? root;
  return { holder, members: sourcesIn(holder, KINDS[name].collection), ancestors, tokenActor };
}

/** A world compendium keeps its documents as the world does, so it stands in for the world in a write. */
export function packIn(world: WorldData, pack: string, user: Source): WorldData {
  const found = findIn(world, "packs", pack.replace(/^world\./, ""));
  if (!found || found.locked) throw new Error(`The compendium ${pack} is locked.`);
  if (!isGamemaster(user.role)) throw new Error(`User ${String(user.name)} lacks permission to change ${pack}.`);
  return (found.contents ??= {}) as WorldData;
}

/** `root` is the compendium that is written to, if any. A token's base actor is the world's, even there. */
export function locate(world: WorldData, parentUuid: string | null, documentName: DocumentName, root = world): Place {
  const parts = parentUuid?.split(".") ?? [];
  let around: Surroundings = { ancestors: [] };
  while (parts.length) {
    const [name, id] = parts.splice(0, 2);
    if (!isDocumentName(name)) throw new Error(`${String(parentUuid)} is not in the world.`);
    const place = enter(world, root, around, name);
    around = { ...place, ancestors: [...place.ancestors, { name, source: memberOf(place, name, id) }] };
  }
  return enter(world, root, around, documentName);
}
