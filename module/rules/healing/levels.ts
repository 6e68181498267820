/** Wound levels heal one at a time, and apart from the effects that need a cure of their own. */
import type { Difficulty } from "../dice/test.ts";
import { isFestering } from "../hazards/exposure.ts";
import type { Level } from "../terms.ts";
import type { Body } from "../wounds/body-state.ts";
import { courseOf, coursesOf, isRunning } from "../wounds/course.ts";
import type { Effect, WoundFact } from "../wounds/facts.ts";
import { rungOf, severity } from "../wounds/levels.ts";
import { endWhere } from "../wounds/stamps.ts";

export interface Hurt {
  wound: WoundFact;
  level: Level;
}

/** The wounds that have a level to heal: the worst first, and of equals the oldest. */
export const hurtsOf = ({ wounds }: Pick<Body, "wounds">, now: number): Hurt[] =>
  coursesOf(wounds, now)
    .map(({ wound, current }) => ({ wound, level: current.level }))
    .filter(({ level }) => rungOf(level) > 0)
    .sort((a, b) => severity(b.level) - severity(a.level) || a.wound.at - b.wound.at);

const DIFFICULTY_BY_RUNG = ["facil", "facil", "moderado", "dificil"] as const;

/** The ND to treat a level, or to rest it off. */
export const difficultyOf = (level: Level): Difficulty => DIFFICULTY_BY_RUNG[rungOf(level)] ?? "muitoDificil";

/** Whether an effect is still at work in a wound, and a cure short of magic can end it. */
export const yields = (effect: Effect, wound: WoundFact, now: number): boolean =>
  ["untilHealed", "untilStabilised", "timed"].includes(effect.lasts) && isRunning(effect, wound, now);

export const fracturesOf = (wound: WoundFact, now: number): Effect[] =>
  wound.effects.filter((effect) => effect.subject === "fracture" && yields(effect, wound, now));

/** A fracture, and the loss of use and the tests that come with one. */
export const goesWithBone = ({ kind, subject }: Effect): boolean =>
  subject === "fracture" || kind === "check" || (kind === "disable" && subject !== "act");

/** Whether something is still making a wound worse. */
export const isWorsening = (wound: WoundFact, now: number): boolean =>
  isFestering(wound, now) || wound.effects.some((effect) => effect.kind === "ongoing" && isRunning(effect, wound, now));

/** Ends what goes with a wound's level, once that is gone. A broken bone and a paralysis need more. */
export function settled(wound: WoundFact, at: number): WoundFact {
  if (courseOf(wound, at).current.level !== "none" || isWorsening(wound, at)) return wound;
  const broken = fracturesOf(wound, at).length > 0;
  const stays = (effect: Effect): boolean => effect.subject === "paralysed" || (broken && goesWithBone(effect));
  if (!wound.effects.some((effect) => yields(effect, wound, at) && stays(effect))) return { ...wound, healedAt: at };
  return endWhere(wound, at, (effect) => yields(effect, wound, at) && !stays(effect));
}

export const shifted = (wound: WoundFact, at: number, by: number): WoundFact => ({
  ...wound,
  shifts: [...(wound.shifts ?? []), { at, by }],
});

/** Takes levels off a wound. A coma goes with Incapacitado. */
export function lowered(wound: WoundFact, at: number, levels: number): WoundFact {
  const isComa = (effect: Effect): boolean => effect.subject === "coma" && yields(effect, wound, at);
  return settled(endWhere(shifted(wound, at, -levels), at, isComa), at);
}
