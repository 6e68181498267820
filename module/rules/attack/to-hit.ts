import { palette, type SkillRoll } from "../dice/palette.ts";
import { byProxy, byTarget, type Rule } from "../dice/request.ts";
import { neededFor, type Roller } from "../dice/test.ts";
import { contestedChance, skillChance } from "../odds/skill.ts";
import { type Part, type Sum, theirs, totalOf } from "../parts.ts";
import { type Gate, gateChance, type GateRoll, isPassed, rollGates } from "./gates.ts";

export interface Defence extends Roller {
  /** Whether the target is asked, rolls when that has the better odds, or rolls regardless. */
  policy: "ask" | "best" | "always";
  /** Whether a roll that comes out below the passive defence is ignored. */
  keepBetter: boolean;
  /** Esquivar: the Desvio that may be rolled in melee in place of the block. */
  dodge?: Roller;
}

export interface DefenceRoll extends SkillRoll {
  dodged?: true;
}

export interface ToHit {
  attack: Roller;
  /** Whether the roll has the reroll of a double weapon. */
  twin?: boolean;
  passive: Part[];
  /** Null when the target can't or won't roll a defence. */
  defence: Defence | null;
  /** Whether any roll hits. */
  certain?: boolean;
  gates?: Gate[];
}

export interface HitResult {
  defence: DefenceRoll | null;
  needed: Sum;
  roll: SkillRoll;
  hit: boolean;
  /** Those that were rolled, if any were. */
  gates?: GateRoll[];
}

/** The number needed against the passive defence, or against a defence whose dice came to `rolled`. */
export function neededToHit({ attack, passive, defence }: ToHit, rolled?: number): Sum {
  if (!defence || rolled === undefined) return neededFor(attack.parts, theirs(passive));
  const active = [{ reason: "defenceRoll", amount: rolled }, ...defence.parts];
  return neededFor(attack.parts, theirs(defence.keepBetter && totalOf(passive) > totalOf(active) ? passive : active));
}

/** The same attack, met with the dodge in place of the block. */
const dodging = ({ defence, ...rest }: ToHit): ToHit => ({
  ...rest,
  defence: defence && { ...defence, ...defence.dodge },
});

/** The chance of a hit, given the chance that the roll reaches the number needed. */
const landing = ({ certain, gates }: ToHit, reaches: number): number => (certain ? 1 : reaches) * gateChance(gates);

/** Each is a sum over up to a hundred defence rolls, and a forecast asks for the same few at every blow. */
const contests = new Map<string, number>();

function defendedChance(toHit: ToHit): number | null {
  const { attack, passive, defence, twin = false } = toHit;
  if (!defence) return null;
  const lead = (parts: Part[]): number => totalOf(parts) - totalOf(attack.parts);
  const key = `${attack.rank} ${twin} ${defence.rank} ${lead(defence.parts)} ${defence.keepBetter && lead(passive)}`;
  const reaches =
    contests.get(key) ?? contestedChance(attack.rank, defence.rank, (total) => neededToHit(toHit, total).total, twin);
  contests.set(key, reaches);
  return landing(toHit, reaches);
}

/** The exact chance of a hit if the target stands passive, if it rolls its defence, and if it dodges instead. */
export function hitChances(toHit: ToHit): { passive: number; defended: number | null; dodged: number | null } {
  return {
    passive: landing(toHit, skillChance(toHit.attack.rank, neededToHit(toHit).total, toHit.twin)),
    defended: defendedChance(toHit),
    dodged: toHit.defence?.dodge ? defendedChance(dodging(toHit)) : null,
  };
}

const [PASSIVE, ROLL, DODGE] = [0, 1, 2];

/** The answer with the best odds for the target. A tie isn't worth the action. */
function bestAnswer(toHit: ToHit): number {
  const { passive, defended, dodged } = hitChances(toHit);
  if (defended === null) return PASSIVE;
  const [answer, chance] = dodged !== null && dodged < defended - 1e-9 ? [DODGE, dodged] : [ROLL, defended];
  return toHit.defence?.policy === "always" || chance < passive - 1e-9 ? answer : PASSIVE;
}

/** Whether a defence is rolled, or for a target that is asked, whether it should be. */
export const wouldDefend = (toHit: ToHit): boolean => bestAnswer(toHit) !== PASSIVE;

/** The target's half of an attack, which is declared and rolled first. Null when it stays passive. */
export function* defend(toHit: ToHit): Rule<DefenceRoll | null> {
  const { defence } = toHit;
  if (!defence) return null;
  const [asked, suggested] = [defence.policy === "ask", bestAnswer(toHit)];
  const options = defence.dodge ? 3 : 2;
  const [choice] = asked ? yield { kind: "choice", purpose: "defend", options, suggested, by: "target" } : [suggested];
  if (choice === PASSIVE) return null;
  const dodge = choice === DODGE ? defence.dodge : undefined;
  const roll = yield* (asked ? byTarget : byProxy)(palette((dodge ?? defence).rank));
  return dodge ? { ...roll, dodged: true } : roll;
}

/** The number needed, once the target has answered. */
export const neededAfter = (toHit: ToHit, defence: DefenceRoll | null): Sum =>
  neededToHit(defence?.dodged ? dodging(toHit) : toHit, defence?.total);

/** Whether an attack's roll hits, once it has been through any gates. */
function* judged({ certain, gates }: ToHit, rolled: Omit<HitResult, "hit">): Rule<HitResult> {
  const hit = !!certain || rolled.roll.total >= rolled.needed.total;
  if (!hit || !gates) return { ...rolled, hit };
  const rolls = yield* rollGates(gates);
  return { ...rolled, hit: rolls.every(isPassed), gates: rolls };
}

export function* rollToHit(toHit: ToHit, defence: DefenceRoll | null): Rule<HitResult> {
  const needed = neededAfter(toHit, defence);
  const roll = yield* palette(toHit.attack.rank, needed.total, toHit.twin);
  return yield* judged(toHit, { defence, needed, roll });
}
