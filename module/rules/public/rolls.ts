/** Tests and skill rolls, for macros, modules and scripts. */
import { reject, wholeNumber } from "../arguments.ts";
import { palette, type SkillRoll } from "../dice/palette.ts";
import { type Dice, run } from "../dice/sources.ts";
import { neededFor } from "../dice/test.ts";
import { skillChance } from "../odds/skill.ts";
import type { Rank } from "../terms.ts";

export const checkedRank = (name: string, value: unknown): Rank => wholeNumber(name, value, 0, 5) as Rank;

const isDice = (dice: unknown): dice is Dice =>
  typeof dice === "object" && dice !== null && "d6" in dice && typeof dice.d6 === "function";

/** A caller may bring dice of its own, so each face is checked too. */
export function checkedDice(dice: unknown): Dice {
  if (!isDice(dice)) reject("dice", "an object with a d6() method, as scriptedDice and seededDice make", dice);
  return { d6: () => wholeNumber("each face of dice", dice.d6(), 1, 6) };
}

/** What the dice must reach: 6 + difficulty − rating. */
export const targetNumber = (rating: number, difficulty: number): number =>
  neededFor(
    [{ reason: "modifier", amount: wholeNumber("rating", rating) }],
    [{ reason: "difficulty", amount: wholeNumber("difficulty", difficulty) }],
  ).total;

/** `needed`, where it is known, decides the amarela reroll. */
export function rollSkill(rank: Rank, dice: Dice, needed?: number): SkillRoll {
  if (needed !== undefined) wholeNumber("needed", needed);
  return run(palette(checkedRank("rank", rank), needed), checkedDice(dice));
}

/** Exact, from 0 to 1. */
export const chance = (rank: Rank, needed: number): number =>
  skillChance(checkedRank("rank", rank), wholeNumber("needed", needed));
