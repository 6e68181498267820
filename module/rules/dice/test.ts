import { negated, type Part, type Sum, sum, theirs } from "../parts.ts";
import type { Rank } from "../terms.ts";
import { palette, type SkillRoll } from "./palette.ts";
import { byProxy, type Rule } from "./request.ts";

/** The VBD: what the dice must reach when rating and difficulty are equal. */
export const BASE_TARGET = 6;

/** The named difficulties (NDs). Their numbers are house defaults, and `acima` is the house step above the last. */
export const DIFFICULTIES = { muitoFacil: 2, facil: 3, moderado: 5, dificil: 7, muitoDificil: 9, acima: 11 };
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** One side of a roll: its rank, and what it adds up to before the dice. Bonuses are positive. */
export interface Roller {
  rank: Rank;
  parts: Part[];
}

export interface Test {
  roller: Roller;
  /** Null for an open roll, which the GM judges. */
  difficulty: Part[] | null;
  /** In a contested roll, the opponent's dice and these parts join the difficulty. */
  opponent?: Roller;
}

export type Degree = "absolute" | "success" | "failure" | "totalFailure";

export interface TestResult {
  roll: SkillRoll;
  opposing: SkillRoll | null;
  needed: Sum | null;
  degree: Degree | null;
}

/** The number that the dice must reach, with the reason for each term. */
export const neededFor = (rating: readonly Part[], difficulty: readonly Part[]): Sum =>
  sum({ reason: "base", amount: BASE_TARGET }, ...difficulty, ...negated(rating));

/** House default: Sucesso Absoluto is a success by 6 or more, and fracasso total a failure on a natural 2. */
export function degreeOf(roll: SkillRoll, needed: number): Degree {
  if (roll.total >= needed) return roll.total >= needed + 6 ? "absolute" : "success";
  return roll.natural === 2 ? "totalFailure" : "failure";
}

export const passed = (result: TestResult): boolean => result.degree === "success" || result.degree === "absolute";

export function* test({ roller, difficulty, opponent }: Test): Rule<TestResult> {
  const opposing = opponent ? yield* byProxy(palette(opponent.rank)) : null;
  const against =
    opponent && opposing
      ? [...theirs([{ reason: "opposingRoll", amount: opposing.total }, ...opponent.parts]), ...(difficulty ?? [])]
      : difficulty;
  const needed = against && neededFor(roller.parts, against);
  const roll = yield* palette(roller.rank, needed?.total);
  return { roll, opposing, needed, degree: needed && degreeOf(roll, needed.total) };
}
