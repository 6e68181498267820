/** Tests and skill rolls, for macros, modules and scripts. */
import { wholeNumber } from "../arguments.ts";
import { rollPalette, type SkillRoll } from "../dice/palette.ts";
import { checkedDice, type Dice } from "../dice/sources.ts";
import { neededFor } from "../dice/test.ts";
import { skillChance } from "../odds/skill.ts";
import type { Rank } from "../terms.ts";

export const checkedRank = (name: string, value: unknown): Rank => wholeNumber(name, value, 0, 5) as Rank;

/** What the dice must reach: 6 + difficulty − rating. */
export const targetNumber = (rating: number, difficulty: number): number =>
  neededFor(
    [{ reason: "modifier", amount: wholeNumber("rating", rating) }],
    [{ reason: "difficulty", amount: wholeNumber("difficulty", difficulty) }],
  ).total;

/** `needed`, where it is known, decides the amarela reroll. */
export function rollSkill(rank: Rank, dice: Dice, needed?: number): SkillRoll {
  if (needed !== undefined) wholeNumber("needed", needed);
  return rollPalette(checkedRank("rank", rank), checkedDice(dice), needed);
}

/** Exact, from 0 to 1. */
export const chance = (rank: Rank, needed: number): number =>
  skillChance(checkedRank("rank", rank), wholeNumber("needed", needed));
