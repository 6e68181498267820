/** How one fact runs its course, going by the stamps that the clock has reached. */
import { LEVELS, SECONDS, type Level } from "../terms.ts";
import type { Body } from "./body-state.ts";
import type { ConditionFact, Effect, WoundFact } from "./facts.ts";
import { penaltyOf, severity } from "./levels.ts";
import { endAfter, seen } from "./time.ts";

/** The wound whose stamps an effect obeys, if any. */
export type Owner = Pick<WoundFact, "healedAt" | "stabilisedAt" | "revivedAt"> | null;

/** When a stamp cut the effect short; Infinity if none has. */
export function stoppedAt({ endedAt, lasts }: Effect, owner: Owner, now: number): number {
  const ended = seen(endedAt, now);
  if (!owner || lasts === "permanent") return ended;
  const revived = Math.min(ended, seen(owner.revivedAt, now));
  if (lasts === "magicOnly" || lasts === "untilStanding" || lasts === "untilEnded") return revived;
  const healed = Math.min(revived, seen(owner.healedAt, now));
  return lasts === "untilStabilised" ? Math.min(healed, seen(owner.stabilisedAt, now)) : healed;
}

export const endOf = (effect: Effect, owner: Owner, now: number): number =>
  Math.min(effect.end ?? Infinity, stoppedAt(effect, owner, now));

export const isRunning = (effect: Effect, owner: Owner, now: number): boolean =>
  effect.start <= now && now < endOf(effect, owner, now);

export interface Running {
  fact: WoundFact | ConditionFact;
  index: number;
  effect: Effect;
}

export const isWound = (fact: WoundFact | ConditionFact): fact is WoundFact => "level" in fact;

export function runningEffects(body: Pick<Body, "wounds" | "conditions">, now: number): Running[] {
  const running: Running[] = [];
  const add = (fact: WoundFact | ConditionFact, owner: Owner): void => {
    if (fact.at > now) return;
    fact.effects.forEach((effect, index) => {
      if (isRunning(effect, owner, now)) running.push({ fact, index, effect });
    });
  };
  for (const wound of body.wounds) add(wound, wound);
  for (const condition of body.conditions) {
    const owner = condition.wound === null ? null : body.wounds.find(({ id }) => id === condition.wound);
    // The result of a failed check goes with its wound, should that be deleted.
    if (owner !== undefined) add(condition, owner);
  }
  return running;
}

/** When the wound's level stopped counting. Treatment cannot close a wound that magic is still making worse. */
export function closedAt(wound: WoundFact, now: number): number {
  let healed = seen(wound.healedAt, now);
  for (const effect of wound.effects) {
    if (effect.kind === "ongoing") healed = Math.max(healed, endOf(effect, wound, now));
  }
  return Math.min(healed, seen(wound.revivedAt, now));
}

/** From `at` on, a wound is at `level`. */
export interface Stage {
  at: number;
  level: Level;
  penalty: number;
}

/** When a level that needs no healing wears off: Tonto, Atordoado, and an Incapacitado whose coma has a length. */
function wearsOffAt(wound: WoundFact, now: number): number {
  if (wound.level === "tonto") return endAfter(wound.at, 0);
  if (wound.level === "atordoado") return endAfter(wound.at, 1, "turno");
  const coma = wound.level === "incapacitado" && wound.effects.find(({ subject }) => subject === "coma");
  return coma && coma.end !== null ? endOf(coma, wound, now) : Infinity;
}

/** Every level that the wound has had and, unless something is done, will have. There are nine at most. */
export function stagesOf(wound: WoundFact, now: number): Stage[] {
  const worsenings: [at: number, level: Level][] = [];
  for (const effect of wound.effects) {
    const { kind, subject, start, end } = effect;
    if (kind === "ongoing") {
      const stop = endOf(effect, wound, now);
      LEVELS.slice(severity(wound.level) + 1).forEach((level, step) => {
        const at = start + (step + 1) * SECONDS.round;
        if (at <= stop) worsenings.push([at, level]);
      });
    } else if (kind === "countdown" && subject === "incapacitado" && end !== null) {
      if (end <= stoppedAt(effect, wound, now)) worsenings.push([end, subject]);
    }
  }
  const over = Math.min(closedAt(wound, now), worsenings.length > 0 ? Infinity : wearsOffAt(wound, now));
  const stages: Stage[] = [];
  let worst = -1;
  for (const [at, level] of [[wound.at, wound.level] as const, ...worsenings.sort(([a], [b]) => a - b)]) {
    if (at > over || severity(level) <= worst) continue;
    worst = severity(level);
    stages.push({ at, level, penalty: penaltyOf(level, wound.level) });
  }
  if (over < Infinity) stages.push({ at: Math.max(over, wound.at), level: "none", penalty: 0 });
  return stages;
}

export interface Course {
  wound: WoundFact;
  stages: Stage[];
  /** The stage that it is at now. */
  current: Stage;
}

export function courseOf(wound: WoundFact, now: number): Course {
  const stages = stagesOf(wound, now);
  return { wound, stages, current: stages.findLast(({ at }) => at <= now) ?? { at: now, level: "none", penalty: 0 } };
}

export const coursesOf = (wounds: readonly WoundFact[], now: number): Course[] =>
  wounds.filter(({ at }) => at <= now).map((wound) => courseOf(wound, now));

/** Whether there is anything left to heal. */
export const isOpen = ({ wound, current }: Course, now: number): boolean =>
  current.level !== "none" ||
  wound.effects.some(
    (effect) =>
      effect.kind !== "note" &&
      !["permanent", "untilStanding", "untilEnded"].includes(effect.lasts) &&
      isRunning(effect, wound, now),
  );
