/** Resting, and lying in a healing centre. Either is a condition that runs until there is nothing left for it to do. */
import type { Rule } from "../dice/request.ts";
import { passed, test, type Test } from "../dice/test.ts";
import { cureAll } from "../hazards/cure.ts";
import { lengthOf, rollLength } from "../hazards/lengths.ts";
import { type Level, SECONDS } from "../terms.ts";
import type { Body } from "../wounds/body-state.ts";
import { coursesOf, isOpen, isRunning, type Running, runningEffects } from "../wounds/course.ts";
import { bodyState } from "../wounds/derive.ts";
import { type ConditionFact, effect, ORGANS, type Stay } from "../wounds/facts.ts";
import { rungOf, TOP_RUNG } from "../wounds/levels.ts";
import { endWhere } from "../wounds/stamps.ts";
import { difficultyOf, fracturesOf, type Hurt, hurtsOf, isWorsening, lowered, shifted, yields } from "./levels.ts";
import { stabilised } from "./magic.ts";
import { type CareRules, type Patient, vigorTest, withCondition, withWound } from "./patient.ts";
import { easeableFrom, endedAll, relieved } from "./relief.ts";

export type Place = "resting" | "centre";

export type StayFact = ConditionFact & { stay: Stay };

export const isStay = (fact: ConditionFact): fact is StayFact => !!fact.stay;

export const placeOf = ({ effects }: StayFact): Place => (effects[0]?.subject === "centre" ? "centre" : "resting");

export const currentStay = ({ conditions }: Pick<Body, "conditions">, now: number): StayFact | undefined =>
  conditions.filter(isStay).find(({ effects }) => effects.some((own) => isRunning(own, null, now)));

export const withStay = (patient: Patient, fact: StayFact, changes: Partial<Stay>): Patient =>
  withCondition(patient, { ...fact, stay: { ...fact.stay, ...changes } });

/** The patient once it is up and about. */
export function left(patient: Patient, at: number): Patient {
  const stay = currentStay(patient.body, at);
  return stay
    ? withCondition(patient, { ...stay, effects: stay.effects.map((own) => ({ ...own, endedAt: at })) })
    : patient;
}

/** `due` is the time of the first Vigor test or of the discharge; null where only Fadiga is to be rested off. */
export function begun(patient: Patient, id: string, place: Place, at: number, due: number | null): Patient {
  const effects = [effect("care", at, { subject: place, lasts: "untilEnded" })];
  const stay = { due, restedTo: at, eased: [], tests: [] };
  const moved = withCondition(left(patient, at), { id, name: "", at, effects, wound: null, stay });
  // House: a centre's first care is to stop whatever would kill before the stay is over.
  return place === "centre" ? stabilised(cureAll(moved, at), at) : moved;
}

/** The levels that rest can work on, the worst first. */
export const restable = (body: Body, now: number): Hurt[] =>
  hurtsOf(body, now).filter(({ wound }) => !isWorsening(wound, now));

export const needsRest = (body: Body, now: number): boolean =>
  restable(body, now).length > 0 || easeableFrom(body, now) < Infinity;

export const restLength = (level: Level) =>
  lengthOf(rungOf(level) === 1 ? 2 : rungOf(level) === TOP_RUNG ? "1d6+2" : "1d3+1", "day");

/** The time of the next Vigor test of a model whose worst wound is at `level`. */
export function* restDue(level: Level | null, at: number): Rule<number | null> {
  return level && at + (yield* rollLength(restLength(level)));
}

export const restTest = (patient: Patient, level: Level, at: number, rules: CareRules): Test =>
  vigorTest(patient, at, rules, difficultyOf(level));

/** A model that never recovers would otherwise store a test a week for ever. */
const TESTS_KEPT = 6;

/** The Vigor test of a rest. Dice order: the test, then after a failure the next period. */
export function* rested(patient: Patient, fact: StayFact, at: number, rules: CareRules): Rule<Patient> {
  const hurts = restable(patient.body, at);
  const [worst] = hurts;
  if (!worst) return withStay(patient, fact, { due: null });
  const result = yield* test(restTest(patient, worst.level, at, rules));
  const record = { at, needed: result.needed?.total ?? 0, total: result.roll.total };
  const tests = [...fact.stay.tests, record].slice(-TESTS_KEPT);
  if (passed(result)) {
    const healed = hurts.reduce((so, { wound, level }) => withWound(so, lowered(wound, at, rungOf(level))), patient);
    return withStay(healed, fact, { tests, due: null });
  }
  const worse = rungOf(worst.level) < TOP_RUNG ? withWound(patient, shifted(worst.wound, at, 1)) : patient;
  const due = yield* restDue(restable(worse.body, at)[0]?.level ?? null, at);
  return withStay(worse, fact, { tests, due });
}

const lastingParalyses = (body: Body, now: number): Running[] =>
  runningEffects(body, now).filter(
    ({ effect: { subject, lasts } }) => subject === "paralysed" && (lasts === "untilHealed" || lasts === "untilEnded"),
  );

const CENTRE_HOURS = [0, 12, 24, 36, 48, 48];
const BONES_AND_ORGANS = 12;

/** The seconds that a centre needs to heal all that it can. It adds its hours for bones and organs once. */
export function centreLength({ body }: Patient, now: number, rules: CareRules): number {
  const isOrgan = (part: unknown): boolean => ORGANS.some((organ) => organ === part);
  const deep = body.wounds.some(
    (wound) =>
      fracturesOf(wound, now).length > 0 || wound.effects.some((own) => isOrgan(own.part) && yields(own, wound, now)),
  );
  const ailing = runningEffects(body, now).some(({ effect: own }) => own.lasts === "untilCured");
  const rung = Math.max(rungOf(bodyState(body, now, rules.wounds).level), Number(ailing));
  const hours = (CENTRE_HOURS[rung] ?? 0) + (deep ? BONES_AND_ORGANS : 0);
  const paralysed = lastingParalyses(body, now).length > 0;
  return Math.max(hours * SECONDS.hour, paralysed ? rules.paralysisDays * SECONDS.day : 0);
}

/** The end of a stay at a centre. What only magic cures, and what is permanent, stay. */
export function discharged(patient: Patient, fact: StayFact, at: number): Patient {
  let healed = relieved(withStay(patient, fact, { due: null }), at);
  healed = endedAll(healed, lastingParalyses(healed.body, at), at);
  for (const course of coursesOf(healed.body.wounds, at)) {
    const { wound } = course;
    if (!isOpen(course, at) || isWorsening(wound, at) || wound.healedAt !== null) continue;
    healed = withWound(healed, { ...endWhere(wound, at, ({ start }) => start > at), healedAt: at });
  }
  return left(healed, at);
}
