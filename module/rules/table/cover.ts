import { between, clamp, distance, EPSILON, relative } from "./plane.ts";
import type { Base, Cover, Point } from "./types.ts";
import type { Walls } from "./walls.ts";

/** What cover adds to the defence against a shot. Total cover adds nothing, since it allows no direct shot at all. */
export const COVER_BONUS: Readonly<Record<Cover, number>> = { none: 0, light: 2, medium: 4, heavy: 6, total: 0 };

/** The hidden share from which each cover begins: a house default. */
const THRESHOLDS = [
  ["total", 1],
  ["heavy", 0.75],
  ["medium", 0.5],
  ["light", 0.25],
] as const;

export const coverFor = (share: number): Cover => THRESHOLDS.find(([, from]) => share >= from - EPSILON)?.[0] ?? "none";

/** The stretch that a wall shades on a screen `depth` ahead of the eye. The wall's ends are relative to the eye. */
function shadow(a: Point, b: Point, depth: number): [number, number] | null {
  if (Math.max(a.x, b.x) <= EPSILON || Math.min(a.x, b.x) >= depth - EPSILON) return null;
  const edgeOn = Math.abs(a.x * b.y - a.y * b.x) <= EPSILON * distance(a, b);
  if (edgeOn) return null;
  const cast = (end: Point, other: Point) => {
    const x = clamp(end.x, EPSILON, depth);
    const { y } = x === end.x ? end : between(end, other, (x - end.x) / (other.x - end.x));
    return (y * depth) / x;
  };
  const [p, q] = [cast(a, b), cast(b, a)];
  return p < q ? [p, q] : [q, p];
}

/**
 * The share, from 0 to 1, of the target's width that walls hide from the viewer's centre. The width is the diameter
 * that lies square to the line of sight, so a rim that pokes through a wall doesn't give its model away.
 */
export function hiddenShare(viewer: Point, target: Base, walls: Walls): number {
  const depth = distance(viewer, target);
  if (depth <= EPSILON) return 0;
  const radius = target.diameter / 2;
  const shadows = walls
    .near(viewer, target, radius)
    .map(({ a, b }) => shadow(relative(a, viewer, target), relative(b, viewer, target), depth))
    .filter((stretch) => stretch !== null)
    .sort(([p], [q]) => p - q);
  let hidden = 0;
  let counted = -radius;
  for (const [from, to] of shadows) {
    const end = clamp(to, counted, radius);
    hidden += end - clamp(from, counted, radius);
    counted = end;
  }
  return Math.min(1, hidden / target.diameter);
}
