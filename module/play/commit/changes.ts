/**
 * What a commit does to the world, as plain data. Every change can be made twice with no harm, so a commit that was cut
 * off is simply made again, and every change has an inverse.
 */
import { findActor, findDocument } from "../../documents/find.ts";
import { unlessDeleted } from "../../documents/survivors.ts";
import { goToTurn } from "../../documents/turns.ts";
import { canonical } from "../../json.ts";
import { type ActorWrite, writeToActors } from "../../platform/batch.ts";
import { type Place, putToken } from "../../platform/movement.ts";

export interface ItemSource {
  _id: string;
  [field: string]: unknown;
}

export interface FieldChange {
  /** Dotted, and may pass through arrays. */
  path: string;
  from: unknown;
  to: unknown;
  /** A number that is undone by its difference, so that a later change to it survives. */
  relative?: boolean;
}

interface ItemChange {
  op: "create" | "delete";
  uuid: string;
  items: ItemSource[];
}

interface TimeChange {
  op: "time";
  from: number;
  to: number;
}

export type Change =
  | ItemChange
  /** `fixed` marks values that come from the card, and so are the same however often the commit is planned. */
  | { op: "set"; uuid: string; fields: FieldChange[]; fixed?: boolean }
  /** A token that its user has moved already, and its inverse, which puts the token back. */
  | { op: "moved"; uuid: string; from: Place }
  | { op: "put"; uuid: string; from: Place }
  /** A combat's turn passes from one combatant to another, by their ids, unless it has moved on already. */
  | { op: "turn"; uuid: string; round: number; from: string; to: string }
  | TimeChange;

/**
 * The typings can't check an update to a document of any kind.
 * @foundry Document
 */
interface Updatable {
  update(data: object): Promise<unknown>;
}

const { getProperty, setProperty } = foundry.utils;

export const storedValue = (uuid: string, path: string): unknown =>
  getProperty(findDocument(uuid)?.toObject() ?? {}, path);

const isOfItems = (change: Change): change is ItemChange => change.op === "create" || change.op === "delete";

/** Makes changes in order, except that neighbours which add or remove the items of different actors go together. */
export async function makeChanges(changes: readonly Change[]): Promise<void> {
  const batch = new Map<string, ItemChange>();
  const flush = async (): Promise<void> => {
    const actors = [...batch.keys()].flatMap((uuid) => findActor(uuid) ?? []);
    await writeToActors(actors, (actor) => itemWrites(actor, batch.get(actor.uuid)));
    batch.clear();
  };
  for (const change of changes) {
    if (!isOfItems(change) || batch.has(change.uuid)) await flush();
    if (isOfItems(change)) batch.set(change.uuid, change);
    else if (change.op === "time") await passTime(change);
    else await unlessDeleted(change, () => makeChange(change));
  }
  await flush();
}

function itemWrites(parent: Actor.Implementation, change: ItemChange | undefined): ActorWrite[] {
  if (!change) return [];
  const due = change.items.filter(({ _id }) => parent.items.has(_id) === (change.op === "delete"));
  return change.op === "delete"
    ? [{ parent, documentName: "Item", action: "delete", ids: due.map(({ _id }) => _id) }]
    : [{ parent, documentName: "Item", action: "create", data: foundry.utils.deepClone(due) }];
}

async function passTime({ from, to }: TimeChange): Promise<void> {
  if (game.time.worldTime === from) await game.time.advance(to - from);
}

async function makeChange(change: Exclude<Change, ItemChange | TimeChange>): Promise<void> {
  if (change.op === "set") await setFields(change.uuid, change.fields);
  else if (change.op === "put") {
    const token = findDocument(change.uuid);
    if (token instanceof TokenDocument) await putToken(token, change.from);
  } else if (change.op === "turn") {
    const combat = game.combats.find(({ uuid }) => uuid === change.uuid);
    const turn = combat?.turns.findIndex(({ id }) => id === change.to) ?? -1;
    if (combat?.round === change.round && combat.combatant?.id === change.from && turn >= 0)
      await goToTurn(combat, turn);
  }
}

/** Writes each field that still holds its `from` value. */
async function setFields(uuid: string, fields: FieldChange[]): Promise<void> {
  const document = findDocument(uuid);
  const source = document?.toObject() ?? {};
  const update: Record<string, unknown> = {};
  for (const { path, from, to } of fields) {
    if (canonical(getProperty(source, path)) !== canonical(from)) continue;
    setProperty(source, path, to);
    // Foundry replaces an array whole.
    const written = path.replace(/\.\d+(\.|$).*/, "");
    update[written] = getProperty(source, written);
  }
  if (Object.keys(update).length > 0) await (document as Updatable | null)?.update(update);
}

/** The changes that take these back, given the world as it is now. */
export function inverseOf(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change): Change => {
    if (change.op === "time") {
      return { op: "time", from: game.time.worldTime, to: game.time.worldTime - (change.to - change.from) };
    }
    if (change.op === "turn") return { ...change, from: change.to, to: change.from };
    if (change.op === "moved" || change.op === "put") return { ...change, op: change.op === "put" ? "moved" : "put" };
    if (change.op !== "set") return { ...change, op: change.op === "create" ? "delete" : "create" };
    const fields = change.fields.map(({ path, from, to, relative }) => {
      const now = storedValue(change.uuid, path);
      if (!relative || now === to || typeof now !== "number") return { path, from: to, to: from };
      return { path, from: now, to: now - (Number(to) - Number(from)) };
    });
    return { op: "set", uuid: change.uuid, fields };
  });
}

/** A change as the ledger keeps it once it is made: what was created needs only its id to be taken back. */
export const inBrief = (change: Change): Change =>
  change.op === "create" ? { ...change, items: change.items.map(({ _id }) => ({ _id })) } : change;

/** Whether planning this again, after it was made, gives the same change. If not, the plan is recorded first. */
export const isRepeatable = (change: Change): boolean =>
  ["create", "moved", "turn"].includes(change.op) || (change.op === "set" && change.fixed === true);

/**
 * Whether a later commit built on an earlier one: it altered or removed an item that the earlier made or altered, it
 * moved the same token, or it stamped a fact with a time that the earlier had brought, and which would lie in the
 * future without it.
 */
export function buildsOn(later: readonly Change[], earlier: readonly Change[]): boolean {
  const items = (change: Change): string[] => {
    if (change.op === "time" || change.op === "turn") return [];
    if (change.op === "moved" || change.op === "put") return [change.uuid];
    if (change.op !== "set") return change.items.map(({ _id }) => `${change.uuid}.Item.${_id}`);
    return change.fields.every((field) => field.relative) ? [] : [change.uuid];
  };
  if (earlier.some(({ op }) => op === "time") && later.flatMap(items).length > 0) return true;
  const touched = new Set(earlier.flatMap(items));
  return later.flatMap(items).some((uuid) => touched.has(uuid));
}
