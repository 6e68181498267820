/** Attacks between plain fighters, for macros, modules and scripts. They run the same rules as the cards. */
import { record } from "../arguments.ts";
import { type Blow, engage, strike } from "../attack/blow.ts";
import { checkedDice, type Dice, run } from "../dice/sources.ts";
import type { Model } from "../model/model.ts";
import { blowOdds, type Odds } from "../odds/blow.ts";
import type { DamageType, Level, Location, Rank } from "../terms.ts";
import { DEFAULT_WOUND_OPTIONS } from "../wounds/body-state.ts";
import { bodyState } from "../wounds/derive.ts";
import { checkedArms, checkedFighter, checkedSkill, type Fighter } from "./fighter.ts";

export type { Fighter };

export interface Attack {
  attacker: Fighter;
  target: Fighter;
  rank?: Rank;
  weapon: { damage: number; type: DamageType; potencia?: number };
  /** Present when the target rolls a defence. */
  defence?: { rank: Rank };
}

export interface AttackResult {
  /** With every modifier folded in. */
  needed: number;
  /** The dice alone. */
  total: number;
  hit: boolean;
  /** Null on a miss, and for whole-body damage. */
  location: Location | null;
  /** After armour; 0 on a miss. */
  damage: number;
  /** The level of the cell that was read. */
  level: Level;
}

function modelOf(name: string, value: unknown): Model {
  const { body, ...figures } = checkedFighter(name, value);
  return { ...figures, state: bodyState(body, 0) };
}

function blowOf(value: unknown): Blow {
  const attack = record("attack", value);
  const arms = checkedArms("attack.weapon", attack.weapon);
  const defence = attack.defence == null ? null : record("attack.defence", attack.defence);
  const figures = engage({
    attacker: modelOf("attack.attacker", attack.attacker),
    target: modelOf("attack.target", attack.target),
    arms,
    skill: checkedSkill("attack.rank", attack.rank ?? 0),
    guard: defence && {
      skill: checkedSkill("attack.defence.rank", defence.rank),
      policy: "always",
      keepBetter: false,
      withSize: false,
      parts: [],
    },
  });
  return { ...figures, victim: { at: 0, primaryHand: "right", options: DEFAULT_WOUND_OPTIONS } };
}

/** Dice order: defence, attack (each with its rerolls), location on a hit, then what the wound rolls. */
export function resolveAttack(attack: Attack, dice: Dice): AttackResult {
  const { attack: roll, harm } = run(strike(blowOf(attack)), checkedDice(dice));
  if (!roll) throw new Error("A plain fighter has no grip to lose.");
  const { location = null, damage = 0, level = "none" } = harm ?? {};
  return { needed: roll.needed.total, total: roll.roll.total, hit: roll.hit, location, damage, level };
}

export const attackOdds = (attack: Attack): Odds => blowOdds(blowOf(attack));
