/** A whole path, from where a base stands to where a drop leaves it. */
import { type Drag, previewDrag } from "./drag.ts";
import { along, heading } from "./measure.ts";
import type { Charge } from "./moves.ts";
import { distance, distanceToSegment } from "./plane.ts";
import type { Base, Point } from "./types.ts";
import type { Walls } from "./walls.ts";

export interface Trip extends Omit<Drag, "destination" | "travelled" | "movesMade"> {
  waypoints: readonly Point[];
  /** Whether a straight drop on an enemy is a charge. */
  fighting: boolean;
}

export interface Route {
  /** Its bends, and then its end. */
  points: Point[];
  cm: number;
  /** The index in `others` of the enemy that it ends against, and the facing toward it. */
  against: { enemy: number; facing: number } | null;
  charge: Charge | null;
  /** Whether a wall cut it short. */
  walled: boolean;
}

/** Leaves out the waypoints at which the path doesn't bend. */
function straighten(start: Point, waypoints: readonly Point[], tolerance: number): Point[] {
  const kept: Point[] = [];
  waypoints.forEach((point, index) => {
    const [a, b] = [kept.at(-1) ?? start, waypoints[index + 1]];
    if (!b || distanceToSegment(point, { a, b }) > tolerance) kept.push(point);
  });
  return kept;
}

/** House default: only a wall across its centre's line stops a plain move, so a base can brush through a doorway. */
function wallStop(base: Base, to: Point, walls: Walls): Point | null {
  const [degrees, radius] = [heading(base, to), base.diameter / 2];
  if (!walls.blocks(base, along(to, degrees, radius))) return null;
  const cm = walls.stopsAfter(base, to, radius);
  return cm < distance(base, to) ? along(base, degrees, cm) : null;
}

export function followRoute(trip: Trip): Route {
  const { others, moveWalls: walls } = trip;
  const waypoints = straighten(trip.mover, trip.waypoints, trip.rules.contact);
  const bends: Point[] = [];
  let [mover, travelled] = [trip.mover, 0];
  for (const bend of waypoints.slice(0, -1)) {
    if (wallStop(mover, bend, walls)) break;
    bends.push(bend);
    travelled += distance(mover, bend);
    mover = { ...mover, x: bend.x, y: bend.y };
  }
  const aim = waypoints[bends.length] ?? mover;
  const stop = wallStop(mover, aim, walls);
  const leg = { ...trip, mover, travelled, movesMade: 0, destination: stop ?? aim };

  const aimed = previewDrag(leg);
  const enemy = aimed.enemy === null ? undefined : others[aimed.enemy];
  if (enemy && aimed.enemy !== null && aimed.facing !== null && bends.length >= waypoints.length - 1) {
    const charge = trip.fighting ? aimed.charge : null;
    const { end, facing, distance: cm } = charge ?? { ...aimed, facing: aimed.facing };
    if (charge ?? !(walls.blocks(mover, end) || walls.blocks(end, enemy))) {
      return { points: [...bends, end], cm, against: { enemy: aimed.enemy, facing }, charge, walled: false };
    }
  }

  const plain = enemy ? previewDrag({ ...leg, others: others.map((other) => ({ ...other, enemy: false })) }) : aimed;
  // The free spot beside a base can lie round a corner, where no straight line leads.
  if (walls.blocks(mover, plain.end)) return { points: [trip.mover], cm: 0, against: null, charge: null, walled: true };
  return { points: [...bends, plain.end], cm: plain.distance, against: null, charge: null, walled: stop !== null };
}
