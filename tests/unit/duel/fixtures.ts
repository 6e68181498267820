import { expect } from "vitest";
import { replay } from "../../../module/rules/dice/tape.ts";
import { defenderOf, fight, fighterOf } from "../../../module/variants/duel/rules/exchange.ts";
import { DEFAULT_FUMBLES } from "../../../module/variants/duel/rules/fumbles.ts";

export const weapon = (initiative, attack, parry, bonus, more = {}) => ({
  ...{ name: "", slug: "", state: "held", initiative, attack, parry, dice: 1, bonus },
  ...more,
});

const FRESH = { endurance: null, speed: 8, wounds: 0, prone: false, beaten: false, ownDice: false, stumbles: [] };

export const alrik = (more = {}) => ({
  ...{ ...FRESH, pv: { value: 30, max: 30 }, protection: 3, constitution: 12 },
  weapons: [weapon(6, 11, 7, 4), weapon(5, 8, 6, 1, { state: "stowed" })],
  ...more,
});

export const ork = (more = {}) => ({
  ...{ ...FRESH, pv: { value: 20, max: 20 }, protection: 2, constitution: 9, weapons: [weapon(5, 10, 8, 1)] },
  ...more,
});

export const exchangeOf = (attacker, defender, fumbles = DEFAULT_FUMBLES) => ({
  attacker: fighterOf(attacker),
  defender: defenderOf(defender),
  fumbles,
});

/** A rule's result on exactly these dice: one too many or too few fails. */
export function played(rule, dice) {
  const step = replay(rule, dice);
  expect(step.done).toBe(true);
  return step.value;
}

export const swings = (attacker, defender, dice, fumbles?) =>
  played(fight(exchangeOf(attacker, defender, fumbles)), dice);
