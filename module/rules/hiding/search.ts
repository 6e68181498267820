/** Looking for those who hide: one roll, which each of their hiding rolls is the difficulty for. */
import { palette, type SkillRoll } from "../dice/palette.ts";
import type { Rule } from "../dice/request.ts";
import { neededFor, type Roller } from "../dice/test.ts";
import { type Sum, theirs } from "../parts.ts";

export interface Search {
  roller: Roller;
  hiders: readonly { roll: number }[];
}

export interface Searched {
  roll: SkillRoll;
  /** For each hider, in order. */
  found: boolean[];
}

export const neededToFind = ({ parts }: Roller, roll: number): Sum =>
  neededFor(parts, theirs([{ reason: "hidingRoll", amount: roll }]));

/** The searcher doesn't know what it needs, so that never steers its reroll. */
export function* search({ roller, hiders }: Search): Rule<Searched> {
  const roll = yield* palette(roller.rank);
  return { roll, found: hiders.map((hider) => roll.total >= neededToFind(roller, hider.roll).total) };
}
