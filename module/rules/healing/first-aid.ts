/** Primeiros Socorros: on the worst wound, on a fracture, or on a poison or a disease. */
import { die, type Rule } from "../dice/request.ts";
import { type Difficulty, DIFFICULTY_NAMES, passed, test, type Test, type TestResult } from "../dice/test.ts";
import { cure, liveExposures } from "../hazards/cure.ts";
import { isKnown, phaseOf } from "../hazards/exposure.ts";
import { type Level, SECONDS } from "../terms.ts";
import type { Body } from "../wounds/body-state.ts";
import { courseOf, isRunning, runningEffects } from "../wounds/course.ts";
import { effect, type NewCondition } from "../wounds/facts.ts";
import { rungOf } from "../wounds/levels.ts";
import { endWhere } from "../wounds/stamps.ts";
import { difficultyOf, fracturesOf, goesWithBone, hurtsOf, lowered, yields } from "./levels.ts";
import { type Patient, withBody, withWound } from "./patient.ts";
import { isWeak, relieved } from "./relief.ts";

export const AIMS = ["level", "fracture", "cure"] as const;

/** What a try is aimed at. `fact` is the id of the broken wound or of the exposure, and "" for a level. */
export interface Aim {
  aim: (typeof AIMS)[number];
  fact: string;
}

export interface Treatment extends Aim {
  /** That of the wound that is treated. */
  level: Level;
  difficulty: Difficulty;
}

const stepAbove = (named: Difficulty): Difficulty => DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(named) + 1] ?? named;

/** All that first aid could be tried on, the most pressing first. What is still secret is left out. */
export function treatmentsFor(patient: Patient, now: number): Treatment[] {
  const { body } = patient;
  const cures = liveExposures(patient, now)
    .filter((exposure) => isKnown(exposure, phaseOf(exposure, body, now)))
    .map(({ id, hazard }): Treatment => ({ aim: "cure", fact: id, level: "none", difficulty: hazard.difficulty }));
  const level = hurtsOf(body, now)[0]?.level ?? (isWeak(body, now) ? "injuriado" : null);
  const levels: Treatment[] = level ? [{ aim: "level", fact: "", level, difficulty: difficultyOf(level) }] : [];
  const fractures = body.wounds
    .filter((wound) => fracturesOf(wound, now).some(({ endedAt }) => endedAt === null))
    .map((wound): Treatment => {
      const own = courseOf(wound, now).current.level;
      return { aim: "fracture", fact: wound.id, level: own, difficulty: stepAbove(difficultyOf(own)) };
    });
  return [...cures, ...levels, ...fractures];
}

export interface Aid {
  aim: Aim["aim"];
  test: Test;
  /** Whether a natural 12 or a Sucesso Absoluto takes off two levels. */
  doubles: boolean;
}

export interface Aided {
  result: TestResult;
  /** 0 on a failure. */
  levels: number;
  /** Until a bone that was set is whole; otherwise 0. */
  days: number;
}

/** Dice order: the test, then the days that a bone takes. */
export function* firstAid({ aim, test: attempt, doubles }: Aid): Rule<Aided> {
  const result = yield* test(attempt);
  if (!passed(result)) return { result, levels: 0, days: 0 };
  const brilliant = doubles && (result.roll.natural === 12 || result.degree === "absolute");
  return { result, levels: brilliant ? 2 : 1, days: aim === "fracture" ? yield* die(3, "woundLength") : 0 };
}

function boneSet(patient: Patient, id: string, at: number, { levels, days }: Aided): Patient {
  const wound = patient.body.wounds.find((other) => other.id === id);
  if (!wound) return patient;
  const whole = at + days * SECONDS.day;
  const set = endWhere(wound, whole, (own) => goesWithBone(own) && yields(own, wound, at));
  // A faint from the pain, or a fall on the bad leg, can't outlast its cause.
  const conditions = patient.body.conditions.map((fact) =>
    fact.wound === id ? endWhere(fact, whole, (own) => own.lasts === "untilHealed" && isRunning(own, wound, at)) : fact,
  );
  const hurt = rungOf(courseOf(set, at).current.level) > 0;
  return withBody(withWound(patient, hurt ? lowered(set, at, levels) : set), { conditions });
}

/** The patient after a try. Setting a bone is a success like any other, so it takes a level off that wound too. */
export function aided(patient: Patient, { aim, fact }: Aim, outcome: Aided, at: number): Patient {
  if (outcome.levels === 0) return patient;
  const exposure = patient.exposures.find(({ id }) => id === fact);
  if (aim === "cure") return exposure ? cure(patient, exposure, at) : patient;
  let treated = relieved(patient, at);
  if (aim === "fracture") return boneSet(treated, fact, at, outcome);
  for (let left = outcome.levels; left > 0; left--) {
    const [worst] = hurtsOf(treated.body, at);
    if (worst) treated = withWound(treated, lowered(worst.wound, at, 1));
  }
  return treated;
}

/** The seconds before another try. `length` is how long the try itself takes. */
export function waitAfter({ result }: Aided, length: number): number {
  if (passed(result)) return length;
  return Math.max(length, result.degree === "totalFailure" ? SECONDS.day : SECONDS.hour);
}

/** A wait is stored on whoever it binds. A patient's names what it bars; a healer's bars any treatment of wounds. */
export const waiting = (subject: "waiting" | "treating", bars: string[], at: number, length: number): NewCondition => ({
  name: "",
  at,
  effects: [effect("care", at, { subject, items: bars, end: at + length, lasts: "timed" })],
  wound: null,
});

/** When the waits of this sort end; null if none is running. */
export function waitEnd(body: Body, subject: "waiting" | "treating", bars: string[], now: number): number | null {
  const ends = runningEffects(body, now)
    .filter(({ effect: own }) => own.subject === subject && own.items.join() === bars.join())
    .map(({ effect: own }) => own.end ?? now);
  return ends.length > 0 ? Math.max(...ends) : null;
}
