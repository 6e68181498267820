/** What healing and the passing of time read and change. Each rule returns a new patient, and the caller stores it. */
import type { Difficulty, Test } from "../dice/test.ts";
import type { Exposure } from "../hazards/exposure.ts";
import type { OnsetRules } from "../hazards/onset.ts";
import { testRating } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import { significant } from "../parts.ts";
import type { Body, WoundOptions } from "../wounds/body-state.ts";
import { bodyState } from "../wounds/derive.ts";
import type { ConditionFact, WoundFact } from "../wounds/facts.ts";

export interface Patient {
  id: string;
  body: Body;
  exposures: readonly Exposure[];
  /** All of its model that doesn't change with time. */
  traits: Omit<Model, "state">;
}

/** The world settings that these rules read. */
export interface CareRules extends Omit<OnsetRules, "mostFadiga"> {
  wounds: WoundOptions;
  difficulties: Record<Difficulty, number>;
  /** House: the stay at a healing centre that ends a lasting paralysis. */
  paralysisDays: number;
}

const put = <T extends { id: string }>(list: readonly T[], entry: T): T[] =>
  list.some(({ id }) => id === entry.id) ? list.map((old) => (old.id === entry.id ? entry : old)) : [...list, entry];

export const withBody = (patient: Patient, changes: Partial<Body>): Patient => ({
  ...patient,
  body: { ...patient.body, ...changes },
});

export const withWound = (patient: Patient, wound: WoundFact): Patient =>
  withBody(patient, { wounds: put(patient.body.wounds, wound) });

export const withCondition = (patient: Patient, condition: ConditionFact): Patient =>
  withBody(patient, { conditions: put(patient.body.conditions, condition) });

export const withExposure = (patient: Patient, exposure: Exposure): Patient => ({
  ...patient,
  exposures: put(patient.exposures, exposure),
});

/** A test of Vigor as the patient is at `at`. */
export function vigorTest(patient: Patient, at: number, rules: CareRules, named: Difficulty, potency = 0): Test {
  const model = { ...patient.traits, state: bodyState(patient.body, at, rules.wounds) };
  return {
    roller: { rank: 0, parts: testRating(model, "vigor").parts },
    difficulty: [
      { reason: named, amount: rules.difficulties[named] },
      ...significant({ reason: "potency", amount: potency }),
    ],
  };
}
