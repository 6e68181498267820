/** Obstáculos na refrega. The obstacles are the walls that stop movement. */
import { heading } from "../table/measure.ts";
import { pushBack } from "../table/moves.ts";
import { between, clamp, distance, EPSILON, relative } from "../table/plane.ts";
import type { Base, Point, Segment } from "../table/types.ts";
import { STEP } from "./disengage.ts";
import { type Ground, placed } from "./engagement.ts";

const nearestOn = ({ a, b }: Segment, point: Point): Point =>
  between(a, b, clamp(relative(point, a, b).x / distance(a, b), 0, 1));

/** The nearest point of each wall within `cm` of a base's edge, nearest first. */
function wallsWithin(base: Base, cm: number, { walls }: Pick<Ground, "walls">): Point[] {
  const reach = base.diameter / 2 + cm + EPSILON;
  return walls
    .near(base, base, reach)
    .map((wall) => nearestOn(wall, base))
    .filter((point) => distance(base, point) <= reach)
    .sort((p, q) => distance(base, p) - distance(base, q));
}

export const touchesWall = (base: Base, ground: Omit<Ground, "others">): boolean =>
  wallsWithin(base, ground.contact, ground).length > 0;

/** Where a base stands against the nearest wall that it can reach in a step (house default), or null with none. */
export function stepToWall(mover: Base, ground: Ground): Point | null {
  if (touchesWall(mover, ground)) return { x: mover.x, y: mover.y };
  const ends = wallsWithin(mover, STEP, ground).map((point) => {
    const cm = distance(mover, point) - mover.diameter / 2;
    return pushBack(mover, heading(mover, point), cm, ground.others, ground.walls, ground.contact).end;
  });
  return ends.find((end) => touchesWall(placed(mover, end), ground)) ?? null;
}
