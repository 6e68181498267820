/** What a spell is, and what casting one at a single model rolls. */
import type { Impact } from "../attack/damage.ts";
import { areAllPassed, type Gate, type GateRoll, rollGates } from "../attack/gates.ts";
import { harm, type Harm, type Victim } from "../attack/harm.ts";
import type { Rule } from "../dice/request.ts";
import { passed, type Roller, test, type Test, type TestResult } from "../dice/test.ts";
import { hasStatus } from "../fight/statuses.ts";
import type { ModifierTarget } from "../terms.ts";
import type { BodyState } from "../wounds/body-state.ts";
import { withDie } from "./damage.ts";

export const SPELL_EFFECTS = ["damage", "healing", "none"] as const;
export type SpellEffect = (typeof SPELL_EFFECTS)[number];

export const CASTING_UNITS = ["actions", "rounds"] as const;

export interface TimedModifier {
  target: ModifierTarget;
  amount: number;
  /** How many rounds it lasts after the one that it begins in. */
  rounds: number;
  /** The slug of the one skill that it counts for. */
  only?: string;
}

/** What a spell leaves on those it reaches, besides damage. */
export interface Boon {
  /** The wound levels that it heals. */
  heals: number;
  modifier: TimedModifier | null;
}

/** Whether nobody would want it cast on themselves. */
export const isHarmful = (effect: SpellEffect, modifier: TimedModifier | null): boolean =>
  effect === "damage" || (effect === "none" && (modifier?.amount ?? 0) < 0);

export interface Casting {
  test: Test;
  /** The impact's damage is what is added to the die. */
  blow: { impact: Impact; victim: Victim } | null;
  gates?: Gate[];
}

export interface CastResult {
  test: TestResult;
  /** Null when the spell failed, or deals no damage. */
  harm: Harm | null;
  /** Those that were rolled, if any were. */
  gates?: GateRoll[];
}

export const takesEffect = ({ test: result, gates }: Omit<CastResult, "harm">): boolean =>
  passed(result) && areAllPassed(gates);

/** House default: nobody rolls a defence. Dice order: the test, any gates, the damage, the location, then the wound's. */
export function* cast({ test: attempt, blow, gates }: Casting): Rule<CastResult> {
  const result = yield* test(attempt);
  const rolled = { test: result, ...(gates && passed(result) && { gates: yield* rollGates(gates) }) };
  if (!blow || !takesEffect(rolled)) return { ...rolled, harm: null };
  return { ...rolled, harm: yield* harm(yield* withDie(blow.impact), blow.victim) };
}

/** Surpresa lowers every roll but a spell's. */
export const unsurprised = ({ rank, parts }: Roller): Roller => ({
  rank,
  parts: parts.filter(({ reason }) => reason !== "surprised"),
});

/** House default: a spell that takes rounds can be finished from then, and for this many rounds more. */
export const HELD_ROUNDS = 3;

/** House default: a caster who can't act, or is seized, loses the spell that it had begun. */
export const isStopped = (state: BodyState): boolean =>
  state.cannotAct !== null || hasStatus(state, "held") || hasStatus(state, "strangled");
