/**
 * What falls due with the clock and can't be derived, since it rolls dice or changes what is stored. Each event leaves
 * its mark on a fact, so it happens once, whatever the clock does afterwards.
 */
import type { Rule } from "../dice/request.ts";
import { test } from "../dice/test.ts";
import { type Exposure, withstood } from "../hazards/exposure.ts";
import { woundAtOnset } from "../hazards/onset.ts";
import { SECONDS } from "../terms.ts";
import { bodyState } from "../wounds/derive.ts";
import { worldTime } from "../wounds/time.ts";
import { type CareRules, type Patient, vigorTest, withExposure, withWound } from "./patient.ts";
import { easeableFrom, eased, isTired } from "./relief.ts";
import { currentStay, discharged, isStay, left, placeOf, restable, restDue, rested } from "./stays.ts";
import { type StayFact, withStay } from "./stays.ts";

export type Due = { at: number } & (
  { kind: "resist" | "onset"; fact: Exposure } | { kind: "ease" | "restTest" | "discharge"; fact: StayFact }
);

/** The same on every client, and after every reload. */
export const eventId = (patient: Patient, { kind, fact, at }: Due): string => `${patient.id}/${fact.id}/${kind}/${at}`;

function exposureDue(fact: Exposure): Due[] {
  const { test: made, struck, endedAt } = fact;
  if (struck || endedAt !== null || (made && withstood(made))) return [];
  return [made ? { kind: "onset", fact, at: fact.onsetAt } : { kind: "resist", fact, at: fact.testAt }];
}

function stayDue({ body }: Patient, fact: StayFact, after: number): Due[] {
  const { due, restedTo } = fact.stay;
  const end = fact.effects[0]?.endedAt ?? Infinity;
  const now = Math.max(after, restedTo);
  if (end <= Math.min(now, due ?? Infinity)) return [];
  const hours = (time: number): number => (time - fact.at) / SECONDS.hour;
  const hour = Math.max(Math.floor(hours(now)) + 1, Math.ceil(hours(easeableFrom(body, now))));
  const all: Due[] = [
    { kind: "ease", fact, at: fact.at + hour * SECONDS.hour },
    { kind: placeOf(fact) === "centre" ? "discharge" : "restTest", fact, at: due ?? Infinity },
  ];
  return all.filter(({ at }) => at < end);
}

/** The next event of each exposure and stay, soonest first. Hours of rest count only from `after`. */
export const dueEvents = (patient: Patient, after: number): Due[] =>
  [
    ...patient.exposures.flatMap(exposureDue),
    ...patient.body.conditions.filter(isStay).flatMap((fact) => stayDue(patient, fact, after)),
  ].sort((a, b) => a.at - b.at);

export const resistTest = (patient: Patient, { hazard, testAt }: Exposure, rules: CareRules) =>
  vigorTest(patient, testAt, rules, hazard.difficulty, hazard.potency);

/** A rest ends by itself once it can do no more. */
function upIfWell(patient: Patient, at: number): Patient {
  const idle = currentStay(patient.body, at)?.stay.due === null && easeableFrom(patient.body, at) === Infinity;
  return idle ? left(patient, at) : patient;
}

function* play(patient: Patient, { kind, fact, at }: Due, rules: CareRules): Rule<Patient> {
  const { dead, dying } = bodyState(patient.body, at, rules.wounds);
  switch (kind) {
    case "resist": {
      if (dead) return withExposure(patient, { ...fact, endedAt: at });
      const { needed, roll } = yield* test(resistTest(patient, fact, rules));
      return withExposure(patient, { ...fact, test: { at, needed: needed?.total ?? 0, total: roll.total } });
    }
    case "onset": {
      if (dead) return withExposure(patient, { ...fact, endedAt: at });
      const wound = yield* woundAtOnset(fact, { ...rules, mostFadiga: rules.wounds.fadigaCollapse });
      return withWound(withExposure(patient, { ...fact, struck: true }), wound);
    }
  }
  if (dead || dying?.awaitingConfirmation) return left(patient, at);
  if (kind === "discharge") return discharged(patient, fact, at);
  if (kind === "restTest") return upIfWell(yield* rested(patient, fact, at, rules), at);
  const hours = isTired(patient.body, at) ? [...fact.stay.eased, at] : fact.stay.eased;
  return upIfWell(eased(withStay(patient, fact, { restedTo: at, eased: hours }), at), at);
}

/** An event that the GM has undone is passed over: an exposure comes to nothing, and a rest starts its period again. */
function* passOver(patient: Patient, { kind, fact, at }: Due, now: number): Rule<Patient> {
  switch (kind) {
    case "resist":
    case "onset":
      return withExposure(patient, { ...fact, endedAt: at });
    case "ease":
      return withStay(patient, fact, { restedTo: at });
    case "discharge":
      return left(patient, at);
    case "restTest":
      return withStay(patient, fact, { due: yield* restDue(restable(patient.body, now)[0]?.level ?? null, now) });
  }
}

export interface Passed {
  /** In the order given. One to whom nothing happened is the same object. */
  patients: Patient[];
  /** In the order played, without those that were passed over. */
  events: { id: string; patient: string; at: number }[];
}

/**
 * Plays every event that is due by `to`, overdue ones included. They go in order of time across all the patients, so
 * one jump and any number of steps use the same dice for the same things. The cost follows the events alone.
 */
export function* passTime(
  given: readonly Patient[],
  { from, to, undone }: { from: number; to: number; undone?: ReadonlySet<string> },
  rules: CareRules,
): Rule<Passed> {
  worldTime("from", from);
  worldTime("to", to);
  const patients = [...given];
  const events: Passed["events"] = [];
  // The latest first, so that the next is taken from the end.
  const agenda: { index: number; patient: Patient; due: Due }[] = [];
  const schedule = (patient: Patient, index: number, after: number): void => {
    const [due] = dueEvents(patient, after);
    if (!due || due.at > to) return;
    const place = agenda.findLastIndex((other) => (other.due.at - due.at || other.index - index) > 0);
    agenda.splice(place + 1, 0, { index, patient, due });
  };
  given.forEach((patient, index) => {
    schedule(patient, index, from);
  });
  for (let next = agenda.pop(); next; next = agenda.pop()) {
    const { index, patient, due } = next;
    const [id, now] = [eventId(patient, due), Math.max(from, due.at)];
    if (!undone?.has(id)) events.push({ id, patient: patient.id, at: due.at });
    patients[index] = yield* undone?.has(id) ? passOver(patient, due, now) : play(patient, due, rules);
    schedule(patients[index], index, now);
  }
  return { patients, events };
}
