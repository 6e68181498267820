import type { DocumentName } from "../../shared/document-kinds.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../game/game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

type Parent = Document | null | undefined;

export function collectionOf(parent: Parent, name: DocumentName, pack?: string | null): Collection<Document> {
  const outermost = pack ? game.packs.get(pack)?.documents : game.collections.get(name);
  const collection = parent ? parent.getEmbeddedCollection(name) : outermost;
  if (!collection) throw new Error(`A ${name} needs a parent.`);
  return collection;
}

/** The document that a write names. A token's only member is its own actor. */
export function memberOf(parent: Parent, name: DocumentName, id: string, pack?: string | null): Document {
  const isTokenActor = parent?.documentName === "Token" && name === "Actor";
  const member = isTokenActor ? (parent as TokenDocument).actor : collectionOf(parent, name, pack).get(id);
  if (!member) throw new Error(`${name} "${id}" does not exist in ${parent?.uuid ?? "the world"}.`);
  return member;
}
