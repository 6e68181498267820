/**
 * A hold as facts: a condition on each model, both with one id, and for a deadly choke a wound that counts down. The
 * `held` and `holding` effects carry the other model's uuid and the kind of hold as their `items`.
 */
import { effect, type Effect, type NewCondition, type NewWound, type Status } from "../wounds/facts.ts";
import { endAfter } from "../wounds/time.ts";
import type { Timers } from "./seize.ts";
import { HOLD_KINDS, type HoldKind, HOLDS } from "./table.ts";

export interface Taking {
  kind: HoldKind;
  at: number;
  /** The two models' uuids. */
  holder: string;
  victim: string;
  /** The attack's dice, which an escape has to beat. */
  roll: number;
  takeDown: boolean;
  timers: Timers | null;
}

export interface HoldFacts {
  victim: NewCondition;
  holder: NewCondition | null;
  suffocation: NewWound | null;
}

const fall = (start: number): Effect => effect("condition", start, { subject: "prone", lasts: "untilStanding" });

/** They are stored at once, to start later, so that the clock needs no write to bring them. */
const faint = (start: number): Effect[] => [
  effect("condition", start, { subject: "unconscious", lasts: "untilEnded" }),
  fall(start),
];

/** Only the end of the hold stops it: no first aid helps a model whose throat is still held. */
const suffocation = (at: number, rounds: number): NewWound => ({
  ...{ origin: "manual", type: "bludgeoning", location: "head", damage: 0, level: "none", magical: false, at },
  ...{ healedAt: null, stabilisedAt: null, revivedAt: null },
  effects: [effect("countdown", at, { subject: "morte", end: endAfter(at, rounds), lasts: "untilEnded" })],
});

export function holdFacts({ kind, at, holder, victim, roll, takeDown, timers }: Taking): HoldFacts {
  const { rounds, gripped } = HOLDS[kind];
  const end = rounds === null ? null : endAfter(at, rounds);
  const status = (subject: Status, fields: Partial<Effect>): Effect =>
    effect("condition", at, { subject, end, lasts: end === null ? "untilEnded" : "timed", ...fields });
  const fact = (...effects: Effect[]): NewCondition => ({ name: "", at, effects, wound: null });
  const items = [holder, kind];
  const held = status("held", { items, amount: roll });
  return {
    victim: timers
      ? fact(status("strangled", { items }), held, ...faint(endAfter(at, timers.faint)))
      : fact(held, ...(takeDown ? [fall(at)] : [])),
    holder: gripped ? fact(status("holding", { items: [victim, kind] })) : null,
    suffocation: timers?.death ? suffocation(at, timers.death) : null,
  };
}

/** One side of a hold. */
export interface Link {
  side: "held" | "holding";
  kind: HoldKind;
  /** The other model's uuid. */
  other: string;
  effect: Effect;
}

/** Null for any other fact, such as a status that the GM set by hand. */
export function linkOf({ effects }: Pick<NewCondition, "effects">): Link | null {
  for (const effect of effects) {
    const { subject: side, items } = effect;
    const [other, kind] = [items[0], HOLD_KINDS.find((known) => known === items[1])];
    if (other && kind && (side === "held" || side === "holding")) return { side, kind, other, effect };
  }
  return null;
}

/** A choke's failed escapes are counted on its `strangled` effect. */
export const failedEscapes = ({ effects }: Pick<NewCondition, "effects">): number =>
  effects.find(({ subject }) => subject === "strangled")?.amount ?? 0;

export const afterFailedEscape = (effects: readonly Effect[]): Effect[] =>
  effects.map((one) => (one.subject === "strangled" ? { ...one, amount: one.amount + 1 } : one));

/** A hold's effects once it ends. A fall or a faint that has come outlasts it; one still to come never does. */
export function released(effects: readonly Effect[], at: number): Effect[] {
  const outlasts = ({ subject, start }: Effect) => (subject === "prone" || subject === "unconscious") && start <= at;
  const isOver = ({ endedAt }: Effect) => endedAt !== null && endedAt <= at;
  return effects.map((one) => (outlasts(one) || isOver(one) ? one : { ...one, endedAt: at }));
}
