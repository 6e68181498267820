/** Who is in melee with whom, and what a move does to that. */
import { gap, inContact } from "../table/measure.ts";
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

/** Whether a move ends nearer to the nearest enemy than it began. */
export function closesIn(mover: Base, to: Point, enemies: readonly Base[], tolerance: number): boolean {
  const nearest = (base: Base): number => Math.min(...enemies.map((enemy) => gap(base, enemy)));
  return nearest(placed(mover, to)) < nearest(mover) - tolerance;
}
