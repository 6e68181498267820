/** What a hit does besides its wound: PV, and the criticals that are counted by location. */
import { WEAR_THRESHOLD } from "../../../rules/attack/damage.ts";
import type { HitResult } from "../../../rules/attack/to-hit.ts";
import type { SkillRoll } from "../../../rules/dice/palette.ts";
import { die, type Rule } from "../../../rules/dice/request.ts";
import { totalOf } from "../../../rules/parts.ts";
import { type DamageType, type Location, LOCATIONS } from "../../../rules/terms.ts";
import { beginAll, end, find, haemorrhage, onset, type Order } from "./onset.ts";
import { shiftPool } from "./pools.ts";
import { activeAt, type Criticals, type Sufferer, useOf } from "./sufferer.ts";
import { CONDITIONS } from "./table.ts";

export interface Hit {
  type: DamageType;
  location: Location | null;
  /** The final damage. */
  damage: number;
  /** Whether its roll made it critical. */
  critical: boolean;
  overwhelming: boolean;
}

const FAINT: Order = { kind: "faint", grade: 1 };

/** House default. */
export const isCritical = ({ natural }: SkillRoll): boolean => natural === 12;

/** Our reading of 2.5 times the defence: the dice and the attacker's figures, against the base and the target's. */
export function overwhelms({ needed, roll }: HitResult): boolean {
  const defence = totalOf(needed.parts.filter(({ reason, theirs }) => reason === "base" || theirs));
  return roll.total + defence - needed.total >= 2.5 * Math.max(defence, 1);
}

const isExposed = ({ facts }: Sufferer, location: Location | null, at: number): boolean =>
  activeAt(facts, at).some(
    ({ fact, effects: { critical } }) => critical && (fact.location === null || fact.location === location),
  );

function counted(before: Criticals, { type, location, critical }: Hit): Criticals {
  const after = { ...before, headRun: critical && location === "head" ? before.headRun + 1 : 0 };
  if (!critical) return after;
  if (!location) return type === "fire" ? { ...after, fire: before.fire + 1 } : after;
  const sort = type === "bludgeoning" ? "blunt" : "edged";
  return { ...after, [location]: { ...before[location], [sort]: before[location][sort] + 1 } };
}

/** House default: cold strikes the whole body, so a die finds the part, and the torso stands for the abdomen. */
function* freezing(): Rule<Order> {
  const location = LOCATIONS[(yield* die(6, "location")) - 1];
  if (location === "torso") return { kind: "freezing", grade: 2, atLeast: true };
  return { kind: "freezing", grade: 1, location };
}

/** What follows from a critical that has just been counted. Every second one of a sort gives its condition again. */
function ordersAfter(sufferer: Sufferer, { type, location, damage }: Hit, at: number): Order[] {
  const { criticals } = sufferer.vitals;
  if (!location) return type === "fire" && criticals.fire % 2 === 0 ? [{ kind: "fire", grade: 1, atLeast: true }] : [];
  const { blunt, edged } = criticals[location];
  const [kind, count] = type === "bludgeoning" ? (["fracture", blunt] as const) : (["mutilation", edged] as const);
  const orders: Order[] = [];
  if (count % 2 === 0 && useOf({ location }) && !find(sufferer, "amputation", at, location)) {
    orders.push({ kind, grade: 1, location });
  }
  if (blunt + edged >= 4) {
    const grade = Math.min((find(sufferer, "internal", at)?.grade ?? 0) + 1, CONDITIONS.internal.length);
    orders.push({ kind: "internal", grade, atLeast: true });
  }
  // House default: a critical is very heavy from the damage that wears armour.
  if (damage > WEAR_THRESHOLD) orders.push(haemorrhage(1));
  return criticals.headRun >= 3 ? [...orders, FAINT] : orders;
}

export function* suffer(before: Sufferer, struck: Hit, at: number): Rule<Sufferer> {
  const { type, location, damage } = struck;
  if (damage <= 0) return before;
  const hit = { ...struck, critical: struck.critical || isExposed(before, location, at) };
  const criticals = counted(before.vitals.criticals, hit);
  let after = shiftPool({ ...before, vitals: { ...before.vitals, criticals } }, "pv", -damage, at);

  const orders = [...(hit.critical ? ordersAfter(after, hit, at) : []), ...(hit.overwhelming ? [FAINT] : [])];
  if (hit.critical && type === "cold") orders.push(yield* freezing());
  // House default: what shatters a frozen limb is any blunt damage.
  const ice = type === "bludgeoning" && useOf(hit) && find(before, "freezing", at, location);
  if (ice) {
    after = end(after, ({ id }) => id === ice.id, at);
    orders.push({ kind: "mutilation", grade: 2, location });
  }
  for (const order of orders) {
    after = beginAll(after, yield* onset(order, !!find(after, order.kind, at, order.location)), at);
  }
  return after;
}
