/** Movimento tático: round an enemy's base, touching it all the way. */
import { along, heading, overlaps, touchingDistance } from "../table/measure.ts";
import { distance, RADIANS, turn } from "../table/plane.ts";
import type { Base, Point } from "../table/types.ts";
import { type Ground, placed } from "./engagement.ts";

/** In degrees, between the points of an arc that are checked. */
const NOTCH = 10;

export interface Circling {
  /** The arc, without its start. */
  points: Point[];
  cm: number;
  /** Toward the enemy, from the arc's end. */
  facing: number;
  /** What stops it either way round; the arc is then the shorter one. */
  blocked: "wall" | "base" | null;
}

function arc(mover: Base, enemy: Base, sweep: number, { others, walls, contact }: Ground): Circling {
  const [start, radius] = [heading(enemy, mover), touchingDistance(mover, enemy)];
  const notches = Math.max(1, Math.ceil(Math.abs(sweep) / NOTCH));
  const points = Array.from({ length: notches }, (_, index) =>
    along(enemy, start + (sweep * (index + 1)) / notches, radius),
  );
  const legs = points.map((to, index) => ({ from: points[index - 1] ?? mover, to }));
  const walled = legs.some(
    ({ from, to }) => walls.sweeps(from, to, mover.diameter / 2 - contact) || walls.blocks(to, enemy),
  );
  // A base that it already cuts into doesn't stop it from leaving.
  const crowded = legs.some(({ from, to }) =>
    others.some((other) => overlaps(placed(mover, to), other, contact) && distance(to, other) < distance(from, other)),
  );
  return {
    points,
    cm: Math.abs(sweep) * RADIANS * radius,
    facing: (start + sweep + 540) % 360,
    blocked: walled ? "wall" : crowded ? "base" : null,
  };
}

/** To the side of the enemy on which `toward` lies: the short way round or, if that is blocked, the long way. */
export function circle(mover: Base, enemy: Base, toward: Point, ground: Ground): Circling {
  const start = heading(enemy, mover);
  const sweep = turn(start, heading(enemy, toward, start));
  const short = arc(mover, enemy, sweep, ground);
  if (!short.blocked) return short;
  const long = arc(mover, enemy, sweep - 360 * Math.sign(sweep), ground);
  return long.blocked ? short : long;
}
