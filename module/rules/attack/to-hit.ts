import { palette, type SkillRoll } from "../dice/palette.ts";
import { byProxy, byTarget, type Rule } from "../dice/request.ts";
import { neededFor, type Roller } from "../dice/test.ts";
import { contestedChance, skillChance } from "../odds/skill.ts";
import { type Part, type Sum, theirs, totalOf } from "../parts.ts";

export interface Defence extends Roller {
  /** Whether the target is asked, rolls when that has the better odds, or rolls regardless. */
  policy: "ask" | "best" | "always";
  /** Whether a roll that comes out below the passive defence is ignored. */
  keepBetter: boolean;
}

export interface ToHit {
  attack: Roller;
  passive: Part[];
  /** Null when the target can't or won't roll a defence. */
  defence: Defence | null;
}

export interface HitResult {
  defence: SkillRoll | null;
  needed: Sum;
  roll: SkillRoll;
  hit: boolean;
}

/** The number needed against the passive defence, or against a defence whose dice came to `rolled`. */
export function neededToHit({ attack, passive, defence }: ToHit, rolled?: number): Sum {
  if (!defence || rolled === undefined) return neededFor(attack.parts, theirs(passive));
  const active = [{ reason: "defenceRoll", amount: rolled }, ...defence.parts];
  return neededFor(attack.parts, theirs(defence.keepBetter && totalOf(passive) > totalOf(active) ? passive : active));
}

/** The exact chance of a hit if the target stands passive, and if it rolls a defence. */
export function hitChances(toHit: ToHit): { passive: number; defended: number | null } {
  const { attack, defence } = toHit;
  return {
    passive: skillChance(attack.rank, neededToHit(toHit).total),
    defended: defence && contestedChance(attack.rank, defence.rank, (total) => neededToHit(toHit, total).total),
  };
}

/** Whether a defence is rolled, or for a target that is asked, whether it should be. A tie isn't worth the action. */
export function wouldDefend(toHit: ToHit): boolean {
  if (toHit.defence?.policy === "always") return true;
  const { passive, defended } = hitChances(toHit);
  return defended !== null && defended < passive - 1e-9;
}

/** The target's half of an attack, which is declared and rolled first. Null when it stays passive. */
export function* defend(toHit: ToHit): Rule<SkillRoll | null> {
  const { defence } = toHit;
  if (!defence) return null;
  const advised = wouldDefend(toHit);
  if (defence.policy !== "ask") return advised ? yield* byProxy(palette(defence.rank)) : null;
  const [choice] = yield { kind: "choice", purpose: "defend", options: 2, suggested: Number(advised), by: "target" };
  return choice === 1 ? yield* byTarget(palette(defence.rank)) : null;
}

export function* rollToHit(toHit: ToHit, defence: SkillRoll | null): Rule<HitResult> {
  const needed = neededToHit(toHit, defence?.total);
  const roll = yield* palette(toHit.attack.rank, needed.total);
  return { defence, needed, roll, hit: roll.total >= needed.total };
}
