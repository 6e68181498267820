/** The straight and round pieces of a template's border. */
import { distance, distanceToSegment, length } from "./plane.ts";
import type { Point, Segment } from "./types.ts";

/** Runs from `a` to `b`; `from` and `to` are their angles about the centre, in radians. */
export interface Arc extends Segment {
  centre: Point;
  radius: number;
  from: number;
  to: number;
  /** The direction of the arc's midpoint, and the cosine of the angle from there to either end. */
  middle: Point;
  cosine: number;
}

export type Edge = Segment | Arc;

/** The most, in cm, that a drawn outline strays from a true arc. */
export const OUTLINE_ERROR = 0.01;

export const polar = (centre: Point, radius: number, angle: number): Point => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});

export const arc = (centre: Point, radius: number, from: number, to: number): Arc => ({
  a: polar(centre, radius, from),
  b: polar(centre, radius, to),
  centre,
  radius,
  from,
  to,
  middle: polar({ x: 0, y: 0 }, 1, (from + to) / 2),
  cosine: Math.cos((to - from) / 2),
});

export function distanceToEdge(point: Point, edge: Edge): number {
  if (!("centre" in edge)) return distanceToSegment(point, edge);
  const x = point.x - edge.centre.x;
  const y = point.y - edge.centre.y;
  const out = length(x, y);
  if (x * edge.middle.x + y * edge.middle.y >= out * edge.cosine) return Math.abs(out - edge.radius);
  return Math.min(distance(point, edge.a), distance(point, edge.b));
}

/** The corners that draw an edge, all but its first. */
export function trace(edge: Edge): Point[] {
  if (!("centre" in edge)) return [edge.b];
  const { centre, radius, from, to } = edge;
  const steps = Math.max(2, Math.ceil(Math.abs(to - from) / Math.sqrt((8 * OUTLINE_ERROR) / radius)));
  return Array.from({ length: steps }, (_, step) => polar(centre, radius, from + ((to - from) * (step + 1)) / steps));
}
