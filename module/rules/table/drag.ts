import { atSameHeight, baseAt, heading } from "./measure.ts";
import { type Charge, charge, type ChargeAttempt, type MoveCost, moveCost, type Pace } from "./moves.ts";
import { distance } from "./plane.ts";
import { settle } from "./settle.ts";
import type { Base, Point } from "./types.ts";

export interface Drag extends Pace, Omit<ChargeAttempt, "enemy" | "others" | "toward"> {
  /** Where the mover's centre is being dragged to. */
  destination: Point;
  /** Where the pointer is, if the base wasn't picked up by its centre. */
  pointer?: Point;
  /** Every base but the mover's. */
  others: readonly (Base & { enemy: boolean })[];
  /** The cm of the path's earlier legs, when `mover` stands at a waypoint. A path that bends is not a charge. */
  travelled?: number;
}

export interface DragPreview {
  /** The index in `others` of the enemy under the pointer. */
  enemy: number | null;
  /** The charge at that enemy, legal or not. */
  charge: Charge | null;
  /** Where a drop leaves the mover's centre: against the enemy, or on the nearest free spot. */
  end: Point;
  /** Toward the enemy; null when the mover keeps its facing. */
  facing: number | null;
  /** The length of the whole path. */
  distance: number;
  /** What the path costs as plain moves; null when no number of them covers it. */
  cost: MoveCost | null;
}

/** A charge goes where it is aimed, unless only the shortest line is legal. */
function bestCharge(attempt: ChargeAttempt, toward: Point): Charge {
  const aimed = charge({ ...attempt, toward });
  if (aimed.legal) return aimed;
  const direct = charge(attempt);
  return direct.legal ? direct : aimed;
}

/** All the geometry of one update of a drag. */
export function previewDrag(drag: Drag): DragPreview {
  const { mover, destination, others, rules, pointer = destination, travelled = 0 } = drag;
  const index = baseAt(pointer, others, (other) => other.enemy);
  const enemy = index === null ? undefined : others[index];
  const attempt = enemy ? bestCharge({ ...drag, enemy }, pointer) : null;
  // An enemy above or below can't be touched, so the mover passes under or over it.
  const snaps = enemy && attempt && atSameHeight(mover, enemy, rules.contact);
  const end = settle(mover, snaps ? attempt.end : destination, others, rules.contact, drag.moveWalls);
  const cm = travelled + distance(mover, end);
  return {
    enemy: index,
    charge: travelled > 0 ? null : attempt,
    end,
    facing: snaps ? heading(end, enemy) : null,
    distance: cm,
    cost: moveCost(cm, drag),
  };
}
