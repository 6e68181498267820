/** Desengajar and Encurralado. */
import { along, heading, touchingDistance } from "../table/measure.ts";
import { pushBack } from "../table/moves.ts";
import { distance, EPSILON, leg, RADIANS, turn } from "../table/plane.ts";
import type { Base, Point } from "../table/types.ts";
import { type Ground, isEngaged, placed } from "./engagement.ts";

/** The gap that a model opens by disengaging, in cm. It may have to go up to twice as far to open it. */
export const STEP = 2.5;
export const LONGEST_STEP = 5;

/** House default: a way leads away from an enemy if it is within this many degrees of straight back. */
const AWAY = 60;

/** In degrees, between the ways that are tried. */
const FAN = 5;

export interface Retreat {
  end: Point;
  cm: number;
  /** Whether there was no room, so that it went only as far as it could. */
  cornered: boolean;
}

/** How far along a heading the mover must go to stand a step from an enemy. */
function clearAfter(mover: Base, enemy: Base, degrees: number): number {
  const apart = distance(mover, enemy);
  const veer = turn(heading(enemy, mover), degrees) * RADIANS;
  return leg(touchingDistance(mover, enemy) + STEP, apart * Math.sin(veer)) - apart * Math.cos(veer);
}

/** The headings that lead away from all of them, straightest first. */
function waysOut(mover: Base, engaged: readonly Base[]): number[] {
  const backs = engaged.map((enemy) => heading(enemy, mover));
  const veer = (degrees: number): number => Math.max(...backs.map((back) => Math.abs(turn(back, degrees))));
  return Array.from({ length: 360 / FAN }, (_, index) => (backs[0] ?? 0) + index * FAN)
    .filter((degrees) => veer(degrees) <= AWAY + EPSILON)
    .sort((a, b) => Math.round(veer(a) - veer(b)));
}

/**
 * Where a model ends that steps out of melee. It never steps into another, and `isOpen` rules out more places, such as
 * those off the map.
 */
export function stepAway(
  mover: Base,
  enemies: readonly Base[],
  ground: Ground,
  isOpen: (end: Point) => boolean = () => true,
): Retreat {
  const engaged = enemies.filter((enemy) => isEngaged(mover, enemy, ground));
  const waiting = enemies.filter((enemy) => !engaged.includes(enemy));
  let best: Retreat = { end: along(mover, 0, 0), cm: 0, cornered: engaged.length > 0 };
  for (const degrees of engaged.length > 0 ? waysOut(mover, engaged) : []) {
    const needed = Math.max(...engaged.map((enemy) => clearAfter(mover, enemy, degrees)));
    const tried = Math.min(needed, LONGEST_STEP);
    const { end, distance: cm } = pushBack(mover, degrees, tried, ground.others, ground.walls, ground.contact);
    if (!isOpen(end) || waiting.some((enemy) => isEngaged(placed(mover, end), enemy, ground))) continue;
    if (cm >= needed - EPSILON) return { end, cm, cornered: false };
    // Sliding along what is in the way is no better than going straight up to it.
    if (best.cm === 0 && cm > ground.contact) best = { end, cm: Math.min(cm, STEP), cornered: true };
  }
  return best.cm > 0 ? { ...best, end: along(mover, heading(mover, best.end), best.cm) } : best;
}
