import { KINDS } from "../../shared/document-kinds.ts";
import { applyChanges, type Data, deepClone } from "../../shared/objects.ts";
import { type Source, sourcesIn, type Write } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../game/game.ts";
import { WorldPack } from "../game/world-pack.ts";
import type { Document } from "./document.ts";
import { collectionOf, memberOf } from "./members.ts";
import { packedDocument, worldDocument } from "./uuid.ts";

const EVENTS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const;

/** Applies a write from the server to this client's documents, tells everyone concerned, and returns them. */
export function receiveWrite(write: Write): Document[] {
  const pack = game.packs.get(String(write.options.pack));
  const find = (uuid: string) => (pack ? packedDocument(uuid) : worldDocument(uuid));
  const parent = write.parentUuid === null ? null : (find(write.parentUuid) ?? null);
  if (write.parentUuid !== null && !parent) throw new Error(`This client has no ${write.parentUuid}.`);
  const documents = write.data.map((entry) => store(write, parent, deepClone(entry), pack?.collection));
  if (pack instanceof WorldPack) pack.reindex();
  for (const root of new Set(documents.map(preparedWith))) {
    if (write.delta && root.parent) root.parent._source.delta = write.delta;
    guarded(() => {
      refresh(root, write);
    });
  }
  announce(write, parent, documents);
  return documents;
}

function store({ action, documentName }: Write, parent: Document | null, entry: Source, pack?: string): Document {
  const Class = CONFIG[documentName].documentClass;
  const siblings = () => (parent ? sourcesIn(parent._source, KINDS[documentName].collection) : []);
  if (action === "create") {
    const document = new Class(Class.cleanData(entry), { parent, pack, shared: true });
    siblings().push(document._source as Source);
    collectionOf(parent, documentName, pack).set(entry._id, document);
    return document;
  }
  const document = memberOf(parent, documentName, entry._id, pack);
  if (action === "update") Class.cleanData(applyChanges(document._source, entry));
  else {
    siblings().splice(siblings().indexOf(document._source as Source), 1);
    collectionOf(parent, documentName, pack).delete(entry._id);
  }
  return document;
}

/** The outermost document whose preparation covers this one. A token's actor stands alone. */
function preparedWith(document: Document): Document {
  const { parent } = document;
  return parent && parent.documentName !== "Token" ? preparedWith(parent) : document;
}

function refresh(root: Document, write: Write): void {
  root.reset();
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const baseChanged = root.documentName === "Actor" && !root.parent && token.actorId === root.id;
    const deltaChanged = write.data.some((entry) => entry._id === token.id && ("delta" in entry || "actorId" in entry));
    if (baseChanged || deltaChanged) token.rebuildActor();
  }
}

function announce(write: Write, parent: Document | null, documents: Document[]): void {
  const { action, documentName, data, userId } = write;
  const options: Data = { ...write.options, parent };
  documents.forEach((document, index) => {
    const entry = data[index] ?? {};
    guarded(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[EVENTS[action]](entry, options, userId);
    });
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [entry] : []), options, userId);
  });
  if (!parent) return;
  const details = action === "delete" ? data.map(({ _id }) => _id) : data;
  const event = [parent, KINDS[documentName].collection, documents, details, options, userId] as const;
  for (let ancestor: Document | null = parent; ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    guarded(() => {
      listener[`${EVENTS[action]}DescendantDocuments`](...event);
    });
  }
}

/** A system's error is reported, and the write still reaches everyone else. */
export function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}
