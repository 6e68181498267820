/** The tape measure and the protractor. */
import { distance, distanceToSegment, EPSILON, leg, length, RADIANS, turn } from "./plane.ts";
import { ADJACENT, type Base, type Face, type Point, type Vision } from "./types.ts";

const rise = (a: Base, b: Base): number => Math.abs((a.elevation ?? 0) - (b.elevation ?? 0));

/** How far apart the centres of two bases are when they touch. */
export const touchingDistance = (a: Base, b: Base): number => (a.diameter + b.diameter) / 2;

/** From nearest edge to nearest edge, height included. */
export const gap = (a: Base, b: Base): number =>
  length(Math.max(0, distance(a, b) - touchingDistance(a, b)), rise(a, b));

/** From the edge of `a` to the far edge of `b`, height included. */
export const farGap = (a: Base, b: Base): number =>
  length(Math.max(0, distance(a, b) + (b.diameter - a.diameter) / 2), rise(a, b));

/** Whether `cm` from `a` reaches the nearest edge of `b` (até) or, with `whole`, takes in all of it (dentro de). */
export const reaches = (a: Base, b: Base, cm: number, whole = false): boolean =>
  (whole ? farGap(a, b) : gap(a, b)) <= cm + EPSILON;

export const inContact = (a: Base, b: Base, tolerance: number): boolean => reaches(a, b, tolerance);

export const isAdjacent = (a: Base, b: Base): boolean => reaches(a, b, ADJACENT);

export const atSameHeight = (a: Base, b: Base, tolerance: number): boolean => rise(a, b) <= tolerance + EPSILON;

/** Whether two bases at one height cut into each other by more than the tolerance. */
export const overlaps = (a: Base, b: Base, tolerance: number): boolean =>
  distance(a, b) < touchingDistance(a, b) - tolerance - EPSILON && atSameHeight(a, b, tolerance);

/** From 0 up to 360. A point has no heading to itself, so that gives `otherwise`. */
export function heading(from: Point, to: Point, otherwise = 0): number {
  if (distance(from, to) <= EPSILON) return otherwise;
  return (Math.atan2(from.x - to.x, to.y - from.y) / RADIANS + 360) % 360;
}

export const along = (point: Point, degrees: number, cm: number): Point => ({
  x: point.x - Math.sin(degrees * RADIANS) * cm,
  y: point.y + Math.cos(degrees * RADIANS) * cm,
});

/** How far to the model's right (positive) or left a point lies, in degrees. */
function bearing(model: Base, point: Point): number {
  const facing = model.facing ?? 0;
  return turn(facing, heading(model, point, facing));
}

/** The face on which a point lies. Right and left are the model's own; a boundary goes to the face nearer the front. */
export function quadrant(model: Base, point: Point): Face {
  const angle = bearing(model, point);
  if (Math.abs(angle) <= 45 + EPSILON) return "front";
  if (Math.abs(angle) > 135 + EPSILON) return "rear";
  return angle > 0 ? "right" : "left";
}

/** Whether any part of the target's base is both inside the viewer's angle and in range of the viewer's edge. */
export function inFieldOfView(viewer: Base, target: Base, { angle, range }: Vision): boolean {
  if (!reaches(viewer, target, range)) return false;
  const offset = bearing(viewer, target);
  if (Math.abs(offset) <= angle / 2) return true;
  // The centre is outside the angle, so the base is seen only if it lies across the nearer side of the field.
  const side = (viewer.facing ?? 0) + (Math.sign(offset) * angle) / 2;
  const end = along(viewer, side, viewer.diameter / 2 + leg(range, rise(viewer, target)));
  return distanceToSegment(target, { a: viewer, b: end }) <= target.diameter / 2 + EPSILON;
}

/** The index of the base that holds a point; of several, the one whose centre is nearest. */
export function baseAt<T extends Base>(
  point: Point,
  bases: readonly T[],
  counts: (base: T) => boolean = () => true,
): number | null {
  let found: number | null = null;
  let nearest = Infinity;
  bases.forEach((base, index) => {
    const cm = distance(point, base);
    if (cm > base.diameter / 2 + EPSILON || cm >= nearest - EPSILON || !counts(base)) return;
    found = index;
    nearest = cm;
  });
  return found;
}
