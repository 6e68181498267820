/** What a contender does with one action. The window and docs/forecast.md state the same list. */
import { type Dice, run } from "../dice/sources.ts";
import { passed, test, type Test } from "../dice/test.ts";
import { hasStatus } from "../fight/statuses.ts";
import { checkTest } from "../model/checks.ts";
import { holdingTest } from "../model/hands.ts";
import type { ActiveCheck } from "../wounds/body-state.ts";
import { checkOutcome } from "../wounds/checks.ts";
import { extract, lodgedIndex } from "../wounds/inflict.ts";
import { pickUp, standUp } from "../wounds/stamps.ts";
import type { Contender } from "./contender.ts";
import type { Weapon, WorldRules } from "./encounter.ts";
import { exchange } from "./exchange.ts";
import { lot } from "./lots.ts";

export const passes = (attempt: Test | undefined, dice: Dice): boolean => !attempt || passed(run(test(attempt), dice));

/** Rolls a check that a wound calls for, and stores what comes of it. */
export function rollCheck(one: Contender, check: ActiveCheck, rules: WorldRules, dice: Dice): boolean {
  const success = passes(checkTest(one.model, check, rules.difficulties), dice);
  const { stamps, created } = checkOutcome(one.body, check, success, one.now);
  one.stamp(stamps);
  for (const condition of created) one.addCondition(condition);
  return success;
}

function stand(one: Contender, rules: WorldRules, dice: Dice): void {
  const [check] = one.state.checks.standing;
  if (!check || rollCheck(one, check, rules, dice)) one.stamp(standUp(one.body, one.now));
}

/** Frees the weapon that it left in someone. False if it was free already, its wound having been replaced. */
function pullOut(one: Contender, { victim, wound: id }: NonNullable<Contender["stuck"]>, dice: Dice): boolean {
  one.stuck = null;
  const wound = victim.body.wounds.find((each) => each.id === id);
  if (!wound || lodgedIndex(wound, one.now) < 0) return false;
  const { changes, wounds } = run(extract(wound, one.now, victim.body.primaryHand), dice);
  victim.stamp({ wounds: [{ id, changes }], conditions: [] });
  victim.addWounds(wounds);
  return true;
}

/** Its first weapon that can strike, or could once it is picked up. */
function chosenWeapon({ weapons, state: { can } }: Contender): Weapon | undefined {
  return weapons.find(
    ({ skill, hands, durability, shots, ranged }) =>
      skill !== null &&
      (hands.length === 0 || durability > 0) &&
      hands.every((side) => can.hold[side]) &&
      shots !== 0 &&
      (!ranged || can.see),
  );
}

/** It keeps to one foe until that one is down, and then picks another by lot. */
function foeOf(one: Contender, all: readonly Contender[], dice: Dice): Contender | null {
  if (one.foe && !one.foe.state.helpless) return one.foe;
  const standing = all.filter(({ side, state }) => side !== one.side && !state.helpless);
  return (one.foe = standing.length > 0 ? (standing[lot(standing.length, dice)] ?? null) : null);
}

/** Takes one action, or gives false if there is none to take. */
export function act(one: Contender, all: readonly Contender[], rules: WorldRules, dice: Dice): boolean {
  const { state } = one;
  const foe = !state.cannotAct && one.used < rules.actions.most && foeOf(one, all, dice);
  if (!foe) return false;
  if (state.prone && state.can.stand) stand(one, rules, dice);
  else if (hasStatus(state, "routed")) return false;
  else if (!one.stuck || !pullOut(one, one.stuck, dice)) {
    const weapon = chosenWeapon(one);
    if (!weapon || !state.dropped.includes(weapon.id)) exchange(one, foe, weapon, rules, dice);
    else if (passes(holdingTest(one.model, weapon.hands, rules.difficulties), dice))
      one.stamp(pickUp(one.body, weapon.id, one.now));
  }
  one.used++;
  return true;
}
