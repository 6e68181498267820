/** What the clock does to a hold. */
import { SECONDS } from "../terms.ts";
import type { Body, WoundOptions } from "../wounds/body-state.ts";
import { isRunning, runningEffects } from "../wounds/course.ts";
import { bodyState } from "../wounds/derive.ts";
import type { NewCondition } from "../wounds/facts.ts";
import { endAfter } from "../wounds/time.ts";
import { type Link, linkOf } from "./facts.ts";
import { HOLDS } from "./table.ts";

export const mayTryEscape = ({ kind, effect }: Link, now: number): boolean =>
  !HOLDS[kind].escapesWait || now >= endAfter(effect.start, 0);

/** Whether a choke's death timer is running, which only the end of the hold stops. */
export const isSuffocating = (body: Body, now: number): boolean =>
  runningEffects(body, now).some(({ effect }) => effect.kind === "countdown" && effect.lasts === "untilEnded");

/** The index of a choke's faint among its effects, or −1. */
export const faintIndex = (fact: NewCondition): number =>
  linkOf(fact) ? fact.effects.findIndex(({ subject }) => subject === "unconscious") : -1;

/** When the latest test to wake from a choke fell due, or null. There is one in each round after that of the faint. */
export function wakeDue(fact: NewCondition, now: number): number | null {
  const faint = fact.effects[faintIndex(fact)];
  if (!faint || !isRunning(faint, null, now)) return null;
  const rounds = Math.floor((now - faint.start) / SECONDS.round);
  return rounds > 0 ? faint.start + rounds * SECONDS.round : null;
}

/** The first time from `from` to `to` at which a body can't act, or null. A long stretch may hide a short one. */
export function firstUnable(body: Body, from: number, to: number, options?: WoundOptions): number | null {
  // Periodic checks would stop the walk every second round, and change nothing until they are rolled.
  const wounds = body.wounds.map((wound) => ({
    ...wound,
    effects: wound.effects.filter(({ trigger }) => trigger !== "periodic"),
  }));
  for (let at: number | null = from; at !== null && at <= to;) {
    const { cannotAct, nextChange } = bodyState({ ...body, wounds }, at, options);
    if (cannotAct) return at;
    at = nextChange;
  }
  return null;
}
