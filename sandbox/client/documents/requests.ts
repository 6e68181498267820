import { type DocumentName, KINDS } from "../../shared/document-kinds.ts";
import { type Data, deepClone, expandObject, isEmpty, isPlain } from "../../shared/objects.ts";
import type { Action, Operation } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { shell } from "../core/shell.ts";
import { asData } from "../data/container-fields.ts";
import { DataModelValidationError } from "../data/field.ts";
import { sendWrites } from "../game/connection.ts";
import { game } from "../game/game.ts";
import type { Document } from "./document.ts";
import { memberOf } from "./members.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

function optionsFor(given: WriteOptions): WriteOptions {
  const pack = given.pack ?? given.parent?.pack;
  if (pack && game.packs.get(pack)?.locked !== false) throw new Error(`The compendium ${pack} is locked.`);
  return { render: true, parent: null, ...given, ...(pack && { pack }) };
}

/** Foundry shows invalid data to the user and leaves it out of the write. The caller's promise does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    shell.notifyError(error.message);
    reportError(error);
    return undefined;
  }
}

function operation(action: Action, documentName: DocumentName, data: Data[], { parent, ...options }: WriteOptions) {
  return { action, documentName, parentUuid: parent?.uuid ?? null, data, options };
}

async function send(prepared: Promise<Operation>): Promise<Document[]> {
  const [documents = []] = await sendWrites([await prepared]);
  return documents;
}

export async function requestCreate(name: DocumentName, entries: object[], options: WriteOptions): Promise<Document[]> {
  const created = await send(prepareCreate(name, entries, options));
  if (options.renderSheet) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

export const requestUpdate = (name: DocumentName, updates: Data[], options: WriteOptions) =>
  send(prepareUpdate(name, updates, options));

export const requestDelete = (name: DocumentName, ids: string[], options: WriteOptions) =>
  send(prepareDelete(name, ids, options));

export async function prepareCreate(name: DocumentName, entries: object[], given: WriteOptions): Promise<Operation> {
  const options = optionsFor(given);
  const sources: Data[] = [];
  for (const entry of entries) {
    const data = expandObject(asData(entry) as object);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new CONFIG[name].documentClass(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, data, options, game.userId)) sources.push(document.toObject());
  }
  return operation("create", name, sources, options);
}

export async function prepareUpdate(name: DocumentName, updates: Data[], given: WriteOptions): Promise<Operation> {
  const options: WriteOptions = { diff: true, ...optionsFor(given) };
  const diffs: Data[] = [];
  for (const update of updates) {
    const document = memberOf(options.parent, name, String(update._id), options.pack);
    const changes = expandObject(update);
    assertNoCollections(name, changes);
    // Migrations see partial data too, so one that fills in defaults overwrites stored values.
    if (isPlain(changes.system)) CONFIG[name].dataModels[document.type ?? ""]?.migrateData(changes.system);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const diff = unlessInvalid(() => document.updateSource(deepClone(changes), { dryRun: true }));
    if (diff && !(options.diff && isEmpty(diff))) diffs.push({ ...diff, _id: document.id });
  }
  return operation("update", name, diffs, options);
}

function assertNoCollections(name: DocumentName, changes: Data): void {
  const kind = KINDS[name].embedded?.find((kind) => KINDS[kind].collection in changes);
  if (kind) throw new Error(`The sandbox changes a ${name}'s ${kind} documents only through *EmbeddedDocuments.`);
}

export async function prepareDelete(name: DocumentName, ids: string[], given: WriteOptions): Promise<Operation> {
  const options = optionsFor(given);
  const doomed: Data[] = [];
  for (const id of ids) {
    const document = memberOf(options.parent, name, id, options.pack);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, game.userId)) doomed.push({ _id: id });
  }
  return operation("delete", name, doomed, options);
}
