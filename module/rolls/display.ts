/** Evaluated Rolls for dice that were thrown a few at a time, so that Foundry and modules see one roll, as users do. */
import type { AnyObject } from "fvtt-types/utils";
import type { SkillRoll } from "../rules/dice/palette.ts";
import type { Throw } from "./driver.ts";
import { PaletteDie, type RankedResult, resultOf } from "./palette-die.ts";

interface Group {
  results: RankedResult[];
  sides?: number;
  options?: object;
}

export function rollShowing(groups: Group[]): foundry.dice.Roll<AnyObject> {
  const terms = groups.flatMap(({ results, sides = 6, options = {} }, index) => {
    const number = results.filter((result) => result.active).length;
    const die = { class: PaletteDie.name, options, evaluated: true, number, faces: sides, modifiers: [], results };
    return index === 0 ? [die] : [{ class: "OperatorTerm", options: {}, evaluated: true, operator: "+" }, die];
  });
  const counted = groups.map(({ results }) => results.filter((result) => result.active));
  const formula = counted.map((results, index) => `${results.length}d${groups[index]?.sides ?? 6}`).join(" + ");
  const total = counted.flat().reduce((sum, { result }) => sum + result, 0);
  // This is the JSON of a stored roll, for which the typings have no name.
  return foundry.dice.Roll.fromData({ class: "Roll", options: {}, formula, terms, total, evaluated: true } as never);
}

const resultsOf = (thrown: readonly Throw[]): RankedResult[] =>
  thrown.flatMap(({ request, faces }) =>
    // Only vermelha throws a skill's dice three at a time.
    faces.map((value, index) =>
      resultOf({ value, rank: request.rank === 0 && index === 2 ? 5 : (request.rank ?? 0), droppedBy: 0 }),
    ),
  );

/** One group for each size of die. */
export function groupsOf(thrown: readonly Throw[]): Group[] {
  const sizeOf = ({ request }: Throw): number => request.sides ?? 6;
  return [...new Set(thrown.map(sizeOf))].map((sides) => ({
    sides,
    results: resultsOf(thrown.filter((one) => sizeOf(one) === sides)),
  }));
}

/** One roll for each skill roll, and one for the dice of location and wound. */
export function rollsOfCard(skills: readonly (SkillRoll | null | undefined)[], thrown: readonly Throw[]) {
  const others = groupsOf(thrown.filter(({ request }) => request.rank === undefined));
  return [...skills.map((skill) => ({ results: skill?.faces.map(resultOf) ?? [] })), ...others]
    .filter(({ results }) => results.length > 0)
    .map((group) => rollShowing([group]));
}
