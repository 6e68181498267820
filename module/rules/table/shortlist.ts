/** The quick first pass of a search for victims. */
import { EPSILON } from "./plane.ts";
import type { Shape } from "./shapes.ts";
import type { Base, Point } from "./types.ts";

/** This loop sees every base, so it is given bare numbers and calls nothing: the compiler keeps them in registers. */
function inBox(
  bases: readonly Base[],
  dx: number,
  dy: number,
  ahead: number,
  aside: number,
  long: number,
  wide: number,
) {
  // Everything is doubled once, so that no base's diameter need be halved.
  dx *= 2;
  dy *= 2;
  ahead *= 2;
  aside *= 2;
  long *= 2;
  wide *= 2;
  const found: number[] = [];
  for (let index = 0, count = bases.length; index < count; index++) {
    // The index is in range, and checking it again slows the search.
    const { x, y, diameter } = bases[index] as Base;
    if (Math.abs(y * dx - x * dy - aside) - wide > diameter) continue;
    if (Math.abs(x * dx + y * dy - ahead) - long <= diameter) found.push(index);
  }
  return found;
}

/** The indexes of the bases that reach into a box about every copy of a shape that points along (dx, dy). */
export function shortlist(
  shape: Shape,
  copies: readonly Point[],
  dx: number,
  dy: number,
  bases: readonly Base[],
): number[] {
  let back = Infinity;
  let front = -Infinity;
  let left = Infinity;
  let right = -Infinity;
  for (const { x, y } of copies) {
    back = Math.min(back, x * dx + y * dy + shape.back);
    front = Math.max(front, x * dx + y * dy + shape.front);
    left = Math.min(left, y * dx - x * dy - shape.side);
    right = Math.max(right, y * dx - x * dy + shape.side);
  }
  const long = (front - back) / 2;
  const wide = (right - left) / 2;
  return inBox(bases, dx, dy, back + long, left + wide, long + EPSILON, wide + EPSILON);
}
