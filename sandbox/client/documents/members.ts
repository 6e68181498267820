import type { DocumentName } from "../../shared/document-kinds.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../game/game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export function collectionOf(parent: Document | null | undefined, name: DocumentName): Collection<Document> {
  const collection = parent ? parent.getEmbeddedCollection(name) : game.collections.get(name);
  if (!collection) throw new Error(`A ${name} needs a parent.`);
  return collection;
}

/** The document that a write names. A token's only member is its own actor. */
export function memberOf(parent: Document | null | undefined, name: DocumentName, id: string): Document {
  const isTokenActor = parent?.documentName === "Token" && name === "Actor";
  const member = isTokenActor ? (parent as TokenDocument).actor : collectionOf(parent, name).get(id);
  if (!member) throw new Error(`${name} "${id}" does not exist in ${parent?.uuid ?? "the world"}.`);
  return member;
}
