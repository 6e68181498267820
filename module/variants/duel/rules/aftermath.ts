import { type Duellist, heldWeapon, type WeaponState } from "./duellist.ts";
import type { Side, Swing } from "./exchange.ts";
import type { Fumble } from "./fumbles.ts";

/** More than two rounds can hold, and only the last round's count. */
const STUMBLES_KEPT = 8;

function losing(duellist: Duellist, state: WeaponState): Duellist {
  const held = heldWeapon(duellist);
  return { ...duellist, weapons: duellist.weapons.map((weapon) => (weapon === held ? { ...weapon, state } : weapon)) };
}

function fumbling(duellist: Duellist, effect: Fumble, round: string): Duellist {
  if (effect === "fall") return { ...duellist, prone: true };
  if (effect === "drop") return losing(duellist, "dropped");
  if (effect === "break") return losing(duellist, "broken");
  const slowed = round !== "" && (effect === "stumble" || effect === "disoriented");
  return slowed ? { ...duellist, stumbles: [...duellist.stumbles, round].slice(-STUMBLES_KEPT) } : duellist;
}

/**
 * One side of an exchange, once it is over. `round` is "" outside combat, where there is no next INI to lose.
 * PV may go below 0, so that undoing an earlier blow gives back no more than the later ones left.
 */
export function after(before: Duellist, side: Side, swings: readonly Swing[], round: string): Duellist {
  let duellist = before;
  for (const { by, fumble, injury } of swings) {
    if (by === side && fumble) duellist = fumbling(duellist, fumble.effect, round);
    if (injury?.victim !== side) continue;
    const { pv, wounds, endurance } = duellist;
    const spent = injury.endurance.reduce((total, face) => total + face, 0);
    duellist = {
      ...duellist,
      pv: { ...pv, value: pv.value - injury.damage.total },
      wounds: wounds + injury.wounds.length,
      endurance: endurance === null ? null : Math.max(0, endurance - spent),
    };
  }
  return duellist;
}
