import fc from "fast-check";
import {
  aim,
  DEFAULT_TEMPLATE_SIZES,
  nextStormMarker,
  REACHES,
  TEMPLATE_KINDS,
} from "../../../module/rules/table/templates.ts";
import { Walls } from "../../../module/rules/table/walls.ts";

export const SIZES = DEFAULT_TEMPLATE_SIZES;
export const VISION = { angle: 180, range: 60 };
export const OPEN = new Walls([]);
/** Enough to be on the other side of a boundary. */
export const HAIR = 0.001;

export const at = (x, y) => ({ x, y });
export const base = (x, y, diameter = 2, more = {}) => ({ x, y, diameter, ...more });
const wall = (ax, ay, bx, by) => ({ a: at(ax, ay), b: at(bx, by) });
export const walls = (...ends) => new Walls(ends.map(([ax, ay, bx, by]) => wall(ax, ay, bx, by)));

export const holds = (property, numRuns = 300) => fc.assert(property, { seed: 20, numRuns });

/** Evenly spread, where `fc.double` crowds around 0. */
export const real = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 999_983 })).map((step) => min + ((max - min) * step) / 999_983);
export const anyPoint = (span) => fc.record({ x: real(-span, span), y: real(-span, span) });
export const anyBase = (span) => fc.record({ x: real(-span, span), y: real(-span, span), diameter: real(1, 8) });
export const anyWall = (span) => fc.record({ a: anyPoint(span), b: anyPoint(span) });
export const many = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });
export const anyKind = fc.constantFrom(...TEMPLATE_KINDS);
export const anyReach = fc.constantFrom(...REACHES);

/** Aims a template; a Tempestade's further markers are laid toward each of `onward`. */
export function lay(kind, reach, user, toward, onward) {
  const placement = aim(kind, reach, user, toward);
  if (kind !== "tempestade") return placement;
  const centres = [toward];
  for (const point of onward) centres.push(nextStormMarker(centres.at(-1), point, SIZES));
  return { ...placement, centres };
}
