/** A duellist as plain data, and the figures that follow from it. */
import { type Part, type Sum, sum } from "../../../rules/parts.ts";

export const WEAPON_STATES = ["held", "stowed", "dropped", "broken"] as const;
export type WeaponState = (typeof WEAPON_STATES)[number];

export interface Weapon {
  /** Blank for a weapon that goes by its slug's name, in the reader's language. */
  name: string;
  slug: string;
  state: WeaponState;
  initiative: number;
  attack: number;
  parry: number;
  /** Its PI is this many d6, plus the bonus. */
  dice: number;
  bonus: number;
}

export interface Duellist {
  pv: { value: number; max: number };
  /** Null where it isn't counted. */
  endurance: number | null;
  protection: number;
  constitution: number;
  speed: number;
  wounds: number;
  prone: boolean;
  /** Out on the GM's word, whatever its PV. */
  beaten: boolean;
  /** Whether its owner throws its parries and free attacks. Otherwise the attacker's click throws them. */
  ownDice: boolean;
  /** The combat round of each recent fumble that slows the next. */
  stumbles: string[];
  weapons: Weapon[];
}

export const WOUND_PENALTY = -2;
export const WOUND_SPEED = -1;
const STUMBLE_PENALTY = -2;
/** House default. */
const PRONE_PENALTY = -2;

export const isOut = ({ pv, beaten }: Duellist): boolean => beaten || pv.value <= 0;

export const heldWeapon = ({ weapons }: Duellist): Weapon | undefined => weapons.find(({ state }) => state === "held");

/** With this weapon in hand, and the one that was there put away. */
export function holding(duellist: Duellist, index: number): Duellist {
  const weapons = duellist.weapons.map((weapon, place): Weapon => {
    if (place === index) return { ...weapon, state: "held" };
    return weapon.state === "held" ? { ...weapon, state: "stowed" } : weapon;
  });
  return { ...duellist, weapons };
}

const wounded = ({ wounds }: Duellist, each = WOUND_PENALTY): Part => ({
  reason: "duel.wounds",
  amount: wounds * each,
});

const fallen = ({ prone }: Duellist): Part => ({ reason: "duel.prone", amount: prone ? PRONE_PENALTY : 0 });

export const attackOf = (duellist: Duellist, { attack }: Weapon): Sum =>
  sum({ reason: "duel.attack", amount: attack }, wounded(duellist), fallen(duellist));

export const parryOf = (duellist: Duellist, { parry }: Weapon): Sum =>
  sum({ reason: "duel.parry", amount: parry }, wounded(duellist), fallen(duellist));

export const speedOf = (duellist: Duellist): Sum =>
  sum({ reason: "duel.speed", amount: duellist.speed }, wounded(duellist, WOUND_SPEED));

/** House default: with nothing in hand, a duellist is as slow as its slowest weapon. */
export function baseInitiative(duellist: Duellist): number {
  const all = duellist.weapons.map(({ initiative }) => initiative);
  return heldWeapon(duellist)?.initiative ?? (all.length > 0 ? Math.min(...all) : 0);
}

/** What is added to the initiative die in the round that follows `lastRound`. */
export function initiativeOf(duellist: Duellist, lastRound: string): Sum {
  const stumbles = duellist.stumbles.filter((round) => round === lastRound).length;
  return sum({ reason: "duel.initiative", amount: baseInitiative(duellist) }, wounded(duellist), {
    reason: "duel.stumble",
    amount: stumbles * STUMBLE_PENALTY,
  });
}
