import { type Part, significant } from "../parts.ts";

export interface ActionRules {
  /** How many actions a round carry no penalty. */
  free: number;
  most: number;
}

export const DEFAULT_ACTION_RULES: Readonly<ActionRules> = { free: 2, most: 5 };

/** What the next action's roll suffers, after this many in the round: −2 for each one past the free ones. */
export const nextActionPenalty = (used: number, rules: ActionRules): Part[] =>
  significant({ reason: "extraAction", amount: -2 * Math.max(0, used + 1 - rules.free) });
