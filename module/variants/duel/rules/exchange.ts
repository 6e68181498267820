/** One attack with all that it leads to: the parry, the damage, a fumble and the free attack that one may give. */
import type { DiceRequest, Rule } from "../../../rules/dice/request.ts";
import { type Label, type Part, type Sum, sum, totalOf } from "../../../rules/parts.ts";
import { attackOf, type Duellist, heldWeapon, isOut, parryOf, type Weapon } from "./duellist.ts";
import type { Fumble } from "./fumbles.ts";

export const CRITICAL = 1;
export const FUMBLE = 20;
const FREE_ATTACK_PARRY = -2;

export interface Arms extends Label {
  attack: Part[];
  parry: Part[];
  dice: number;
  bonus: number;
}

/** What an exchange needs to know of one side. */
export interface Fighter {
  /** Null for one who can neither parry nor strike. */
  arms: Arms | null;
  protection: number;
  constitution: number;
  /** Whether its endurance is counted. */
  tires: boolean;
  ownDice: boolean;
}

export type Side = "attacker" | "defender";

export interface Exchange extends Record<Side, Fighter> {
  fumbles: readonly Fumble[];
}

export interface Injury {
  victim: Side;
  faces: readonly number[];
  /** PI, and what is left of it after PR. */
  impact: Sum;
  damage: Sum;
  /** One serious wound for each cause. */
  wounds: ("critical" | "heavy")[];
  /** The d6 of endurance that each wound costs. */
  endurance: readonly number[];
}

export interface Swing {
  /** The defender's is the free attack. */
  by: Side;
  needed: Sum;
  face: number;
  result: "miss" | "hit" | "critical" | "fumble";
  parry: { needed: Sum; face: number; held: boolean } | null;
  fumble: { face: number; effect: Fumble } | null;
  injury: Injury | null;
}

export const labelOf = ({ name, slug }: Weapon): Label => (name ? { name } : { name, slug });

export function fighterOf(duellist: Duellist): Fighter {
  const { protection, constitution, endurance, ownDice } = duellist;
  const weapon = heldWeapon(duellist);
  const arms = weapon && {
    ...labelOf(weapon),
    attack: attackOf(duellist, weapon).parts,
    parry: parryOf(duellist, weapon).parts,
    dice: weapon.dice,
    bonus: weapon.bonus,
  };
  return { arms: arms ?? null, protection, constitution, tires: endurance !== null, ownDice };
}

/** One who is out neither parries nor strikes back. */
export const defenderOf = (duellist: Duellist): Fighter => ({
  ...fighterOf(duellist),
  ...(isOut(duellist) && { arms: null }),
});

/** The highest face that parries. Against a critical it is halved last, rounding down. */
export function parryNeeded({ parry }: Arms, { critical = false, free = false }): Sum {
  const parts = [...parry, { reason: "duel.free", amount: free ? FREE_ATTACK_PARRY : 0 }];
  const whole = totalOf(parts);
  return sum(...parts, { reason: "duel.halved", amount: critical ? Math.floor(whole / 2) - whole : 0 });
}

/** What a blow does, given the total of its dice. It is compared with CN before PR is taken off. */
export function injuryFrom({ bonus }: Arms, rolled: number, critical: boolean, victim: Fighter) {
  const plain = [
    { reason: "duel.die", amount: rolled },
    { reason: "duel.bonus", amount: Math.max(bonus, -rolled) },
  ];
  const impact = sum(...plain, { reason: "duel.doubled", amount: critical ? totalOf(plain) : 0 });
  const damage = sum(
    { reason: "duel.impact", amount: impact.total },
    { reason: "duel.protection", amount: -Math.min(victim.protection, impact.total) },
  );
  const wounds: Injury["wounds"] = [];
  if (critical) wounds.push("critical");
  if (impact.total > victim.constitution) wounds.push("heavy");
  return { impact, damage, wounds };
}

function diceOf(exchange: Exchange, side: Side, purpose: string, count = 1): DiceRequest {
  const by = exchange.defender.ownDice ? "target" : "proxy";
  return { kind: "dice", count, purpose, ...(side === "defender" && { by }) };
}

function* d20(exchange: Exchange, side: Side, purpose: string): Rule<number> {
  const [face = 0] = yield { ...diceOf(exchange, side, purpose), sides: 20 };
  return face;
}

function* injure(exchange: Exchange, by: Side, arms: Arms, victim: Side, critical: boolean): Rule<Injury> {
  const faces = yield diceOf(exchange, by, "impact", arms.dice);
  const rolled = faces.reduce((total, face) => total + face, 0);
  const injury = injuryFrom(arms, rolled, critical, exchange[victim]);
  const count = exchange[victim].tires ? injury.wounds.length : 0;
  return { ...injury, victim, faces, endurance: count > 0 ? yield diceOf(exchange, by, "endurance", count) : [] };
}

function* swing(exchange: Exchange, by: Side, arms: Arms): Rule<Swing> {
  const needed = sum(...arms.attack);
  const face = yield* d20(exchange, by, "attack");
  const missed: Swing = { by, needed, face, result: "miss", parry: null, fumble: null, injury: null };
  if (face === FUMBLE) {
    const row = yield* d20(exchange, by, "fumble");
    const effect = exchange.fumbles[row - 1] ?? "nothing";
    const injury = effect === "hitSelf" ? yield* injure(exchange, by, arms, by, false) : null;
    return { ...missed, result: "fumble", fumble: { face: row, effect }, injury };
  }
  const critical = face === CRITICAL;
  if (!critical && face > needed.total) return missed;

  const foe = by === "attacker" ? "defender" : "attacker";
  const guard = exchange[foe].arms;
  let parry: Swing["parry"] = null;
  if (guard) {
    const most = parryNeeded(guard, { critical, free: by === "defender" });
    const rolled = yield* d20(exchange, foe, "parry");
    parry = { needed: most, face: rolled, held: rolled <= most.total };
  }
  const injury = parry?.held ? null : yield* injure(exchange, by, arms, foe, critical);
  return { ...missed, result: critical ? "critical" : "hit", parry, injury };
}

/** House default: a free attack that is fumbled gives no free attack in return. */
export function* fight(exchange: Exchange): Rule<Swing[]> {
  const { attacker, defender } = exchange;
  if (!attacker.arms) return [];
  const first = yield* swing(exchange, "attacker", attacker.arms);
  if (first.fumble?.effect !== "disoriented" || !defender.arms) return [first];
  return [first, yield* swing(exchange, "defender", defender.arms)];
}
