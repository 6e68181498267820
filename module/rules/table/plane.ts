/** The plane geometry that the rest of the table is made of. */
import type { Point, Segment } from "./types.ts";

/**
 * Slack at every boundary, in cm or degrees. It is far above the error of rotating a table or passing it through
 * pixels, and far below anything a player can see, so an exact boundary gives one answer on every scene.
 */
export const EPSILON = 1e-6;

export const RADIANS = Math.PI / 180;

/** `Math.hypot` guards against overflow, which a table never meets, and is many times slower. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** From centre to centre, on the flat. */
export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** The other leg of a right triangle, or 0 where rounding leaves none. */
export const leg = (hypotenuse: number, other: number): number =>
  Math.sqrt(Math.max(0, hypotenuse * hypotenuse - other * other));

/** The shortest turn between two headings, from −180 to 180; clockwise is positive. */
export const turn = (from: number, to: number): number => to - from - 360 * Math.round((to - from) / 360);

/** `point` as seen from `from` looking at `to`, which must differ: x is how far ahead, y how far to the right. */
export function relative(point: Point, from: Point, to: Point): Point {
  const span = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / span, (to.y - from.y) / span];
  const [x, y] = [point.x - from.x, point.y - from.y];
  return { x: x * dx + y * dy, y: y * dx - x * dy };
}

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function distanceToSegment(point: Point, { a, b }: Segment): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const x = point.x - a.x;
  const y = point.y - a.y;
  const ahead = x * dx + y * dy;
  const span = dx * dx + dy * dy;
  const share = ahead <= 0 ? 0 : ahead >= span ? 1 : ahead / span;
  return length(x - dx * share, y - dy * share);
}
