/** Attacks between plain fighters, for macros, modules and scripts. They run the same rules as the cards. */
import { oneOf, record, wholeNumber } from "../arguments.ts";
import { type Blow, engage, strike } from "../attack/blow.ts";
import { checkedDice, type Dice, run } from "../dice/sources.ts";
import type { Model, Piece } from "../model/model.ts";
import { blowOdds, type Odds } from "../odds/blow.ts";
import { ATTRIBUTES, DAMAGE_TYPES, LOCATIONS, SIZES } from "../terms.ts";
import type { Attribute, DamageType, Level, Location, Rank, Size } from "../terms.ts";
import { DEFAULT_WOUND_OPTIONS } from "../wounds/body-state.ts";
import { bodyState } from "../wounds/derive.ts";
import { byKey } from "../by-key.ts";
import { checkedRank } from "./rolls.ts";

export interface Fighter {
  attributes: Record<Attribute, number>;
  size?: Size;
  rd?: Partial<Record<Location, number>>;
}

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
  const fighter = record(name, value);
  const given = record(`${name}.attributes`, fighter.attributes);
  const attributes = byKey(ATTRIBUTES, (key) => wholeNumber(`${name}.attributes.${key}`, given[key]));
  const rd = record(`${name}.rd`, fighter.rd ?? {});
  for (const key of Object.keys(rd)) oneOf(`each key of ${name}.rd`, key, LOCATIONS);
  const locations = byKey(LOCATIONS, (key) => ({
    rd: wholeNumber(`${name}.rd.${key}`, rd[key] ?? 0, 0),
    durability: 1,
  }));
  const armour: Piece = { id: "", name: "", magical: false, block: 0, locations };
  const unhurt = { absent: [], fadiga: 0, wounds: [], conditions: [], deathNeedsConfirmation: false };
  return {
    stats: { ...attributes, vigor: 0, reflexos: 0, coragem: 0, fibra: 0, taxa: 0, vision: 0 },
    size: oneOf(`${name}.size`, fighter.size ?? "medio", SIZES),
    modifiers: [],
    armour: [armour],
    state: bodyState({ attributes, primaryHand: "right", ...unhurt }, 0),
  };
}

function blowOf(value: unknown): Blow {
  const attack = record("attack", value);
  const weapon = record("attack.weapon", attack.weapon);
  const skill = (name: string, rank: unknown) => ({ attribute: "agilidade" as const, rank: checkedRank(name, rank) });
  const defence = attack.defence == null ? null : record("attack.defence", attack.defence);
  const figures = engage({
    attacker: modelOf("attack.attacker", attack.attacker),
    target: modelOf("attack.target", attack.target),
    arms: {
      weapon: { name: "" },
      damage: wholeNumber("attack.weapon.damage", weapon.damage, 0),
      type: oneOf("attack.weapon.type", weapon.type, DAMAGE_TYPES),
      potencia: wholeNumber("attack.weapon.potencia", weapon.potencia ?? 0, 0),
      magical: false,
    },
    skill: skill("attack.rank", attack.rank ?? 0),
    guard: defence && {
      skill: skill("attack.defence.rank", defence.rank),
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
