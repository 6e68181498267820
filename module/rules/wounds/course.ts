/** How one fact runs its course, going by the stamps that the clock has reached. */
import { LEVELS, SECONDS, type Level } from "../terms.ts";
import type { Body } from "./body-state.ts";
import type { ConditionFact, Effect, WoundFact } from "./facts.ts";
import { penaltyOf, rungOf, RUNGS, severity, TOP_RUNG } from "./levels.ts";
import { endAfter, seen } from "./time.ts";

/** The wound whose stamps an effect obeys, if any. */
export type Owner = Pick<WoundFact, "type" | "healedAt" | "stabilisedAt" | "revivedAt"> | null;

/** When a stamp cut the effect short; Infinity if none has. */
export function stoppedAt({ start, endedAt, lasts }: Effect, owner: Owner, now: number): number {
  const ended = seen(endedAt, now);
  if (!owner) return ended;
  const revived = Math.min(ended, seen(owner.revivedAt, now));
  if (lasts === "magicOnly" || lasts === "untilStanding" || lasts === "untilEnded") return revived;
  const healed = Math.min(revived, seen(owner.healedAt, now));
  // Help that comes before a lasting loss averts it.
  if (lasts === "permanent") return healed < start ? healed : ended;
  return lasts === "untilStabilised" ? Math.min(healed, seen(owner.stabilisedAt, now)) : healed;
}

/** Whether an effect comes in bouts with a break between them. */
export const isIntermittent = ({ start, end, every }: Effect): boolean =>
  !!every && end !== null && end - start < every;

/** When an effect that repeats last began. */
export const lastBout = ({ start, every }: Effect, now: number): number =>
  every ? start + Math.max(0, Math.floor((now - start) / every)) * every : start;

/** When it runs out by itself: for one that repeats, the end of its latest bout, or never if its bouts overlap. */
export function runsOutAt(effect: Effect, now: number): number | null {
  const { start, end, every } = effect;
  if (!every || end === null) return end;
  return isIntermittent(effect) ? lastBout(effect, now) + end - start : null;
}

export const endOf = (effect: Effect, owner: Owner, now: number): number =>
  Math.min(runsOutAt(effect, now) ?? Infinity, stoppedAt(effect, owner, now));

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
  /** Set where it came of healing or of rest, which start no death timer. */
  gentle?: boolean;
}

/** When a level that needs no healing wears off: Tonto, Atordoado, and an Incapacitado whose coma has a length. */
function wearsOffAt(wound: WoundFact, now: number): number {
  if (wound.level === "tonto") return endAfter(wound.at, 0);
  if (wound.level === "atordoado") return endAfter(wound.at, 1, "turno");
  const coma = wound.level === "incapacitado" && wound.effects.find(({ subject }) => subject === "coma");
  if (!coma || coma.end === null) return Infinity;
  // Treatment ends the coma early, but takes off only the levels that it earns.
  return wound.shifts?.some(({ at }) => at <= now) ? coma.end : endOf(coma, wound, now);
}

interface Turn {
  at: number;
  to: (level: Level) => Level;
  gentle: boolean;
}

/** Whatever has changed the wound's level, or will, in order. Help comes after the harm of the same instant. */
function turnsOf(wound: WoundFact, now: number): Turn[] {
  const shifts = wound.shifts?.filter(({ at }) => at <= now) ?? [];
  const worse = (level: Level): Level =>
    level === "none" && shifts.length > 0 ? "injuriado" : (LEVELS[severity(level) + 1] ?? level);
  // It can't get worse more often than this, however long it goes on.
  const most = shifts.reduce((sum, { by }) => sum + Math.abs(by), LEVELS.length - 1 - severity(wound.level));
  const turns: Turn[] = [];
  for (const effect of wound.effects) {
    const { kind, subject, start, end } = effect;
    if (kind === "ongoing") {
      const [stop, every] = [endOf(effect, wound, now), effect.every ?? SECONDS.round];
      for (let step = 1; step <= most && start + step * every <= stop; step++) {
        turns.push({ at: start + step * every, to: worse, gentle: false });
      }
    } else if (kind === "countdown" && subject === "incapacitado" && end !== null) {
      const to = (level: Level): Level => (level === "morte" ? level : subject);
      if (end <= stoppedAt(effect, wound, now)) turns.push({ at: end, to, gentle: false });
    }
  }
  for (const { at, by } of shifts) {
    const to = (level: Level): Level => RUNGS[Math.max(0, Math.min(TOP_RUNG, rungOf(level) + by))] ?? level;
    turns.push({ at, to, gentle: true });
  }
  return turns.sort((a, b) => a.at - b.at);
}

/** Every level that the wound has had and, unless something is done, will have. */
function stagesOf(wound: WoundFact, now: number): Stage[] {
  const turns = turnsOf(wound, now);
  const over = Math.min(closedAt(wound, now), turns.some(({ gentle }) => !gentle) ? Infinity : wearsOffAt(wound, now));
  let { level } = wound;
  let mildest = level;
  const stages: Stage[] = wound.at > over ? [] : [{ at: wound.at, level, penalty: penaltyOf(level, level) }];
  for (const { at, to, gentle } of turns) {
    if (at > over || to(level) === level) continue;
    level = to(level);
    if (severity(level) < severity(mildest)) mildest = level;
    stages.push({ at, level, penalty: penaltyOf(level, mildest), gentle });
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
