/** All that these rules keep about a model, and which of its conditions hold at a given time. */
import type { Label } from "../../../rules/parts.ts";
import { type Location, SECONDS, type Side } from "../../../rules/terms.ts";
import type { Effects, Pool, Sense } from "./entry.ts";
import { type Graded, rowOf, slugOf } from "./table.ts";

export interface Fact extends Graded {
  id: string;
  location: Location | null;
  /** A uuid: of the controller, or of the victim that Confusão has picked. */
  other: string;
  /** When that victim was picked. */
  pickedAt: number | null;
  at: number;
  /** When it runs out, and when something ended it before that. */
  end: number | null;
  endedAt: number | null;
  /** Its events up to this time have happened. Neither a rewind nor an undo moves it back. */
  playedTo: number;
}

export interface Criticals extends Record<Location, { blunt: number; edged: number }> {
  fire: number;
  /** On the head, with no other damage in between. */
  headRun: number;
}

export interface Vitals extends Record<Pool, { max: number; lost: number }> {
  resistance: number;
  senses: Record<Sense, boolean>;
  criticals: Criticals;
}

export interface Sufferer {
  vitals: Vitals;
  facts: readonly Fact[];
}

export interface Active {
  fact: Fact;
  label: Label;
  effects: Effects;
}

export const labelOf = (graded: Graded): Label => ({ name: slugOf(graded), slug: slugOf(graded) });

export const leftIn = (vitals: Vitals, pool: Pool): number => Math.max(0, vitals[pool].max - vitals[pool].lost);

export const stopOf = ({ end, endedAt }: Fact): number => Math.min(end ?? Infinity, endedAt ?? Infinity);

export const holdsAt = (fact: Fact, at: number): boolean => fact.at <= at && at < stopOf(fact);

/** Whole rounds since the one in which it began. */
export const ageOf = (fact: Fact, at: number): number => Math.floor((at - fact.at) / SECONDS.round);

export function effectsOf(fact: Fact, at: number): Effects {
  const row = rowOf(fact) ?? {};
  return row.later && ageOf(fact, at) > row.later.after ? row.later : row;
}

export const activeAt = (facts: readonly Fact[], at: number): Active[] =>
  facts
    .filter((fact) => holdsAt(fact, at) && rowOf(fact))
    .map((fact) => ({ fact, label: labelOf(fact), effects: effectsOf(fact, at) }));

/** What each limb is for. */
const LIMBS: Readonly<Partial<Record<Location, Side | "walk">>> = {
  leftLeg: "walk",
  rightLeg: "walk",
  leftArm: "left",
  rightArm: "right",
};

export const useOf = ({ location }: Pick<Fact, "location">): Side | "walk" | undefined =>
  location ? LIMBS[location] : undefined;

export const altered = (sufferer: Sufferer, which: (fact: Fact) => boolean, changes: Partial<Fact>): Sufferer => ({
  ...sufferer,
  facts: sufferer.facts.map((fact) => (which(fact) ? { ...fact, ...changes } : fact)),
});
