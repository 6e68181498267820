/**
 * When a disc that slides along a straight path first runs into something. Touching is free, and so is leaving
 * something that the disc already cuts into: only getting closer than both its radius and its start stops it.
 * Each function gives the cm slid by then, or Infinity when the whole path is free.
 */
import { distance, distanceToSegment, EPSILON, leg, relative } from "./plane.ts";
import type { Point, Segment } from "./types.ts";

/** Whether a line passes from one side of a wall to the other. A wall's end counts, so a joint lets nothing through. */
export function crosses(line: Segment, wall: Segment): boolean {
  const a = relative(line.a, wall.a, wall.b);
  const b = relative(line.b, wall.a, wall.b);
  if (Math.min(a.y, b.y) >= -EPSILON || Math.max(a.y, b.y) <= EPSILON) return false;
  const at = a.x + ((b.x - a.x) * a.y) / (a.y - b.y);
  return at >= -EPSILON && at <= distance(wall.a, wall.b) + EPSILON;
}

function comesWithin(path: Segment, point: Point, cm: number): number {
  const { x: ahead, y: aside } = relative(point, path.a, path.b);
  return ahead > 0 && Math.abs(aside) <= cm ? Math.max(0, ahead - leg(cm, aside)) : Infinity;
}

/** `clearance` is how far the centre must stay from the point. Cutting in by no more than `tolerance` is a touch. */
export function slideToPoint(path: Segment, point: Point, clearance: number, tolerance: number): number {
  const nearest = distanceToSegment(point, path);
  if (nearest >= clearance - tolerance - EPSILON) return Infinity;
  const start = distance(path.a, point);
  return nearest >= start - EPSILON ? Infinity : comesWithin(path, point, Math.min(clearance, start));
}

export function slideToWall(path: Segment, wall: Segment, radius: number): number {
  const clearance = Math.min(radius, distanceToSegment(path.a, wall));
  const nearest = Math.min(
    distanceToSegment(path.b, wall),
    distanceToSegment(wall.a, path),
    distanceToSegment(wall.b, path),
  );
  if (nearest >= clearance - EPSILON && !crosses(path, wall)) return Infinity;

  const atAnEnd = Math.min(comesWithin(path, wall.a, clearance), comesWithin(path, wall.b, clearance));
  const a = relative(path.a, wall.a, wall.b);
  const b = relative(path.b, wall.a, wall.b);
  const closing = Math.sign(a.y) * (a.y - b.y);
  if (closing <= 0) return atAnEnd;
  const share = Math.max(0, Math.abs(a.y) - clearance) / closing;
  const at = a.x + (b.x - a.x) * share;
  const onTheSide = at >= -EPSILON && at <= distance(wall.a, wall.b) + EPSILON;
  return onTheSide ? Math.min(atAnEnd, share * distance(path.a, path.b)) : atAnEnd;
}
