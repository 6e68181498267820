import { isDocumentName, KINDS } from "../../shared/document-kinds.ts";
import type { Source } from "../../shared/protocol.ts";
import { game } from "../game/game.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function parse(uuid: string) {
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [name, id = "", ...path] = parts;
  return { packId, name, id, path };
}

function descend(document: Document | null | undefined, [name, id = "", ...rest]: string[]): Document | null {
  if (!document || name === undefined) return document ?? null;
  if (document.documentName === "Token" && name === "Actor") return descend((document as TokenDocument).actor, rest);
  const holds = isDocumentName(name) && KINDS[document.documentName].embedded?.includes(name);
  return holds ? descend(document.getEmbeddedDocument(name, id), rest) : null;
}

/** The world's document with this UUID. */
export function worldDocument(uuid: string): Document | null {
  const { packId, name, id, path } = parse(uuid);
  return packId ? null : descend(game.collections.get(name)?.get(id), path);
}

/** The same in a compendium, among the documents that it has loaded. */
export function packedDocument(uuid: string): Document | null {
  const { packId, id, path } = parse(uuid);
  return descend(game.packs.get(packId)?.documents.get(id), path);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { packId, name, id, path } = parse(uuid ?? "");
  const pack = game.packs.get(packId);
  if (!pack) return worldDocument(uuid ?? "");
  return pack.documentName === name ? descend(await pack.getDocument(id), path) : null;
}

/** For a compendium's document this gives only the index entry, since Foundry may have dropped it from its cache. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Source | null {
  const { packId, id, path } = parse(uuid ?? "");
  if (!packId) return worldDocument(uuid ?? "");
  if (!path.length) return game.packs.get(packId)?.index.get(id) ?? null;
  if (strict) throw new Error(`${String(uuid)} is inside a compendium's document: use fromUuid.`);
  return null;
}
