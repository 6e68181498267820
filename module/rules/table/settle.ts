import { along, atSameHeight, heading, overlaps, touchingDistance } from "./measure.ts";
import { distance, EPSILON, RADIANS, relative } from "./plane.ts";
import type { Base, Point } from "./types.ts";
import type { Walls } from "./walls.ts";

/** The places where the mover touches both bases. */
function nooks(mover: Base, a: Base, b: Base): Point[] {
  const apart = distance(a, b);
  const toA = touchingDistance(mover, a);
  const toB = touchingDistance(mover, b);
  if (apart > toA + toB + EPSILON || apart <= Math.abs(toA - toB) + EPSILON) return [];
  if (apart >= toA + toB - EPSILON) return [along(a, heading(a, b), toA)];
  const spread = Math.acos((toA * toA + apart * apart - toB * toB) / (2 * toA * apart)) / RADIANS;
  return [spread, -spread].map((angle) => along(a, heading(a, b) + angle, toA));
}

/** Nearest to the destination first. Ties go to the side that the mover comes from, and then to its right. */
function byPreference(start: Point, destination: Point): (p: Point, q: Point) => number {
  const scores = [
    (spot: Point) => distance(spot, destination),
    (spot: Point) => distance(spot, start),
    (spot: Point) => -relative(spot, start, destination).y,
  ];
  return (p, q) => {
    for (const score of scores) {
      const difference = score(p) - score(q);
      if (Math.abs(difference) > EPSILON) return difference;
    }
    return 0;
  };
}

/**
 * The free spot nearest to `destination`, which is the destination itself unless the mover would overlap a base there.
 * Given `walls`, it is never across one; a mover for whom they leave no room stays where it is.
 */
export function settle(
  mover: Base,
  destination: Point,
  others: readonly Base[],
  tolerance: number,
  walls?: Walls,
): Point {
  const obstacles = others.filter((other) => other !== mover && atSameHeight(mover, other, tolerance));
  const isFree = ({ x, y }: Point, among: readonly Base[]) => {
    const placed = { x, y, diameter: mover.diameter, elevation: mover.elevation ?? 0 };
    return !among.some((other) => overlaps(placed, other, tolerance));
  };
  if (isFree(destination, obstacles)) return { x: destination.x, y: destination.y };

  // The nearest free spot touches one base or two. The search widens, so that only the crowd at hand is paired up.
  const start = { x: mover.x, y: mover.y };
  const back = heading(destination, start, (mover.facing ?? 0) + 180);
  for (let radius = Math.max(1, mover.diameter) + EPSILON; ; radius *= 2) {
    const crowd = obstacles.filter((other) => distance(destination, other) <= radius + touchingDistance(mover, other));
    const spots = crowd.flatMap((a, index) => [
      along(a, heading(a, destination, back), touchingDistance(mover, a)),
      ...crowd.slice(index + 1).flatMap((b) => nooks(mover, a, b)),
    ]);
    const widest = crowd.length === obstacles.length || radius === Infinity;
    const spot = [...spots, start]
      .filter((candidate) => (widest || distance(candidate, destination) <= radius) && isFree(candidate, crowd))
      .sort(byPreference(start, destination))
      .find((candidate) => candidate === start || !walls?.blocks(destination, candidate));
    if (spot ?? widest) return spot ?? start;
  }
}
