/** Who is in melee with whom, and what a move does to that. */
import { gap, inContact, touchingDistance } from "../table/measure.ts";
import { between, clamp, distance, leg, relative } from "../table/plane.ts";
import type { Base, Point } from "../table/types.ts";
import type { Walls } from "../table/walls.ts";

/** What stands around a model that moves. */
export interface Ground {
  /** Every base but the mover's, its enemies included. */
  others: readonly Base[];
  walls: Walls;
  /** Bases this close are in contact. */
  contact: number;
}

export const placed = (base: Base, { x, y }: Point): Base => ({ ...base, x, y });

/** Bases that touch through a wall aren't fighting. */
export const isEngaged = (a: Base, b: Base, { walls, contact }: Omit<Ground, "others">): boolean =>
  inContact(a, b, contact) && !walls.blocks(a, b);

/** Where a base that goes along a path is first in melee with an enemy, or null if it never is. */
export function firstEngaged<Mover extends Base>(
  mover: Mover,
  path: readonly Point[],
  enemy: Base,
  ground: Omit<Ground, "others">,
): Mover | null {
  const touches = path.flatMap((to, index) => {
    const from = path[index - 1] ?? mover;
    const span = distance(from, to);
    if (span === 0) return [];
    const { x: ahead, y: aside } = relative(enemy, from, to);
    // Where the bases first touch or, if they only come near, where they are nearest.
    const cm = ahead - leg(touchingDistance(mover, enemy), aside);
    return { ...mover, ...between(from, to, clamp(cm / span, 0, 1)) };
  });
  return [mover, ...touches].find((base) => isEngaged(base, enemy, ground)) ?? null;
}

/** Whether a move ends nearer to the nearest enemy than it began. */
export function closesIn(mover: Base, to: Point, enemies: readonly Base[], tolerance: number): boolean {
  const nearest = (base: Base): number => Math.min(...enemies.map((enemy) => gap(base, enemy)));
  return nearest(placed(mover, to)) < nearest(mover) - tolerance;
}
