/** Changes to the figures that an actor spends and regains. Each is undone by its difference. */
import { type Change, storedValue } from "../commit/changes.ts";
import { TYPED_LIMIT } from "../procedures/typed.ts";

const MANA = "system.resources.mana.value";

/** Moves a stored number, to no less than 0 and no more than `most`. */
export function shift(uuid: string, path: string, by: number, most = TYPED_LIMIT): Change[] {
  const from = storedValue(uuid, path);
  if (typeof from !== "number") return [];
  // A figure that was typed above its maximum isn't lowered by a gain.
  const to = Math.max(0, Math.min(from + by, Math.max(from, most)));
  return to === from ? [] : [{ op: "set", uuid, fields: [{ path, from, to, relative: true }] }];
}

export const manaOf = (actor: Actor.Implementation): number => actor.system.resources.mana.value ?? 0;

/** A full pool may be stored as null, which has no difference to undo, so it is first written out as a number. */
export function spendMana(actor: Actor.Implementation, cost: number): Change[] {
  const { uuid } = actor;
  // Not its value, to which an effect may add.
  const full = actor.system.resources.mana.max ?? 0;
  if (storedValue(uuid, MANA) !== null) return shift(uuid, MANA, -cost);
  if (Math.min(cost, full) === 0) return [];
  return [
    { op: "set", uuid, fields: [{ path: MANA, from: null, to: full }] },
    { op: "set", uuid, fields: [{ path: MANA, from: full, to: Math.max(0, full - cost), relative: true }] },
  ];
}

/** Null is a full pool, which goes on following its maximum. */
export function refillMana(actor: Actor.Implementation): Change[] {
  const { uuid } = actor;
  const from = storedValue(uuid, MANA);
  if (typeof from !== "number" || from >= (actor.system.resources.mana.max ?? 0)) return [];
  return [{ op: "set", uuid, fields: [{ path: MANA, from, to: null }] }];
}

export const shiftVirtude = ({ uuid, system }: Actor.Implementation, by: number): Change[] =>
  shift(uuid, "system.resources.virtude.value", by, system.resources.virtude.max);

/** Only the Fadiga on the sheet: what a wound adds goes with the wound. */
export const shiftFadiga = ({ uuid }: Actor.Implementation, by: number): Change[] =>
  shift(uuid, "system.resources.fadiga", by);

export const shiftCorrupcao = ({ uuid }: Actor.Implementation, by: number): Change[] =>
  shift(uuid, "system.resources.corrupcao", by);
