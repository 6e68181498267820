/** The conditions that come from where the bases stand. */
import { atSameHeight, inContact, quadrant } from "../../../rules/table/measure.ts";
import type { Base, Face } from "../../../rules/table/types.ts";
import type { TABLE_KINDS } from "./bearing.ts";

const OPPOSITE: Record<Face, Face> = { front: "rear", rear: "front", left: "right", right: "left" };

/** House default: flanking needs the attacker and an ally in contact with the target, on opposite faces. */
export function groundOf(
  attacker: Base,
  target: Base,
  allies: readonly Base[],
  tolerance: number,
): (typeof TABLE_KINDS)[number][] {
  const faceOf = (base: Base): Face | null => (inContact(target, base, tolerance) ? quadrant(target, base) : null);
  const own = faceOf(attacker);
  const flanks = own !== null && allies.some((ally) => faceOf(ally) === OPPOSITE[own]);
  const above = (attacker.elevation ?? 0) > (target.elevation ?? 0) && !atSameHeight(attacker, target, tolerance);
  return [...(flanks ? (["flanking"] as const) : []), ...(above ? (["height"] as const) : [])];
}
