/** The templates' shapes, each in its own frame: x runs ahead from where it is laid, and y to its right. */
import { arc, type Edge, polar } from "./edges.ts";
import { distance, leg, length, RADIANS } from "./plane.ts";
import type { Point } from "./types.ts";

/** Every shape is symmetric about its x axis, so only the half where y ≥ 0 is described. */
export interface Shape {
  /** The half border, from the axis at the back to the axis at the front. Drawing and hit tests both read it. */
  edges: readonly Edge[];
  /** Whether a point of that half is inside. */
  holds(point: Point): boolean;
  /** The bounds of that half. */
  back: number;
  front: number;
  side: number;
}

const ORIGIN: Point = { x: 0, y: 0 };

export const disc = (diameter: number): Shape => ({
  edges: [arc(ORIGIN, diameter / 2, Math.PI, 0)],
  holds: ({ x, y }) => length(x, y) <= diameter / 2,
  back: -diameter / 2,
  front: diameter / 2,
  side: diameter / 2,
});

/** A round head, and the two tangents that join it to the point. One as wide as it is long is all head. */
export function teardrop(long: number, wide: number): Shape {
  const radius = Math.min(wide, long) / 2;
  const centre = { x: long - radius, y: 0 };
  const head = arc(centre, radius, Math.PI / 2 + Math.asin(radius / centre.x), 0);
  const joint = head.a;
  return {
    edges: radius < centre.x ? [{ a: ORIGIN, b: joint }, head] : [head],
    holds: (point) =>
      distance(point, centre) <= radius || (point.x > 0 && point.x < joint.x && point.y * joint.x <= point.x * joint.y),
    back: 0,
    front: long,
    side: radius,
  };
}

export function sector(radius: number, degrees: number): Shape {
  const half = (Math.min(degrees, 360) / 2) * RADIANS;
  const rim = arc(ORIGIN, radius, half, 0);
  const corner = rim.a;
  return {
    edges: degrees < 360 ? [{ a: ORIGIN, b: corner }, rim] : [rim],
    holds: ({ x, y }) => length(x, y) <= radius && x * radius >= length(x, y) * corner.x,
    back: Math.min(0, corner.x),
    front: radius,
    side: corner.x > 0 ? corner.y : radius,
  };
}

const LOBES = 8;
/** A lobe's radius, as a share of the cloud's width. */
const LOBE = 0.16;

/** A ring of round lobes about a solid middle, with one lobe against the base. */
export function cloud(across: number): Shape {
  const centre = { x: across / 2, y: 0 };
  const radius = across * LOBE;
  const ring = across / 2 - radius;
  const half = Math.PI / LOBES;
  // Neighbouring lobes meet in a notch: this far from the centre, and this far round each lobe from its tip.
  const notch = ring * Math.cos(half) + leg(radius, ring * Math.sin(half));
  const spread = half + Math.asin((ring * Math.sin(half)) / radius);
  const lobes = Array.from({ length: LOBES / 2 + 1 }, (_, index) => {
    const tip = Math.PI - 2 * half * index;
    // The first and last lobes lie on the axis, so half of each is in this half.
    const [from, to] = [index === 0 ? tip : tip + spread, index === LOBES / 2 ? tip : tip - spread];
    return arc(polar(centre, ring, tip), radius, from, to);
  });
  return {
    edges: lobes,
    holds: (point) => distance(point, centre) <= notch || lobes.some((lobe) => distance(point, lobe.centre) <= radius),
    back: 0,
    front: across,
    side: across / 2,
  };
}

/** Half a disc about the user's centre, hollowed by an arc that runs from horn to horn past the front of the base. */
export function crescent(reach: number, userDiameter: number): Shape {
  const inset = userDiameter / 2;
  const centre = { x: -inset, y: 0 };
  const outer = reach + inset;
  const inner = (outer * outer + inset * inset) / (2 * inset);
  const hollow = { x: -inner, y: 0 };
  return {
    edges: [arc(hollow, inner, 0, Math.atan2(outer, inner - inset)), arc(centre, outer, Math.PI / 2, 0)],
    holds: (point) => distance(point, centre) <= outer && distance(point, hollow) >= inner,
    back: -inset,
    front: reach,
    side: outer,
  };
}
