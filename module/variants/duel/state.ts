/** Between a duellist's document and the plain data that the rules take. */
import { canonical } from "../../json.ts";
import { type Cast, present } from "../../play/cards/procedure.ts";
import type { Change, FieldChange } from "../../play/commit/changes.ts";
import { entries } from "../../play/commit/ledger.ts";
import { setStored } from "../../play/commit/stored.ts";
import type { Moment } from "../../play/moment.ts";
import { Refusal } from "../../refusal.ts";
import type { Duellist } from "./rules/duellist.ts";
import { DUELLIST, isDuelOn } from "./settings.ts";

type AnyActor = Actor.Implementation;

const { deepClone, getProperty, setProperty } = foundry.utils;

// The type is kept from the typings, where it would make every core actor's `system` a union.
export const isDuellist = (actor: AnyActor): boolean => (actor.type as string) === DUELLIST;

/** Whether it is a duellist, in a world that has the duel on. */
export const isDuelling = (actor: AnyActor): boolean => isDuellist(actor) && isDuelOn();

/** A copy of what is stored. */
// The typings know only the core's types of actor.
export const storedStateOf = (actor: AnyActor): Duellist => deepClone(actor._source.system) as never;

/** A copy of what counts, which a module's effects may have changed. */
export function stateOf(actor: AnyActor): Duellist {
  const state = storedStateOf(actor);
  for (const key of Object.keys(state)) setProperty(state, key, deepClone(getProperty(actor.system, key)));
  return state;
}

export function requireDuel(): void {
  if (!isDuelOn()) throw new Refusal("duel.off");
}

export function requireDuellist(cast: Cast, role: keyof Cast): AnyActor {
  requireDuel();
  const actor = present(cast, role);
  if (!isDuellist(actor)) throw new Refusal("duel.notDuellist", { name: actor.party });
  return actor;
}

export const fieldsSetOn = (uuid: string, changes: readonly Change[]): FieldChange[] =>
  changes.flatMap((change) => (change.op === "set" && change.uuid === uuid ? change.fields : []));

/** As a card's author saw it, without what has been applied since. So two blows struck at once both land. */
export function stateAt(actor: AnyActor, { seen }: Moment): Duellist {
  const source = { system: stateOf(actor) };
  const since = entries().flatMap(({ seq, state, changes }) => (seq > seen && state === "applied" ? changes : []));
  for (const { path, from } of fieldsSetOn(actor.uuid, since).toReversed()) {
    // The ledger has stored values, without what an effect adds.
    const bonus = Number(getProperty(actor, path)) - Number(getProperty(actor._source, path));
    setProperty(source, path, typeof from === "number" ? from + bonus : from);
  }
  return source.system;
}

const COUNTS = ["pv.value", "wounds", "endurance"];

/** The changes that make a duellist what `alter` makes of it. */
export function altering(actor: AnyActor, alter: (before: Duellist) => Duellist): Change[] {
  const before = stateOf(actor);
  const altered = alter(before);
  const states = before.weapons.map((_, index) => `weapons.${index}.state`);
  const fields = [...COUNTS, "prone", "beaten", "stumbles", ...states].flatMap((path) => {
    const [from, to] = [before, altered].map((duellist): unknown => getProperty(duellist, path));
    return canonical(from) === canonical(to)
      ? []
      : { path: `system.${path}`, from, to, relative: COUNTS.includes(path) };
  });
  return setStored(actor.uuid, fields, ["system.pv.value"]);
}
