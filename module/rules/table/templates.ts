/** Laying a template, drawing it and finding who is under it. A template is flat, and takes no notice of height. */
import { distanceToEdge, trace } from "./edges.ts";
import { along, baseAt, heading } from "./measure.ts";
import { EPSILON, length, RADIANS } from "./plane.ts";
import type { Shape } from "./shapes.ts";
import { shortlist } from "./shortlist.ts";
import {
  isGabarito,
  type Placement,
  type Reach,
  shapeOf,
  type TemplateKind,
  type TemplateSizes,
  userDiameter,
} from "./template-kinds.ts";
import type { Base, Point } from "./types.ts";

export * from "./template-kinds.ts";

/** A gabarito on the edge of its user's base, pointing at `toward`; or a marker centred on `toward`. */
export function aim(kind: TemplateKind, reach: Reach, user: Base, toward: Point): Placement {
  const degrees = heading(user, toward, user.facing);
  if (!isGabarito(kind)) return { kind, reach, x: toward.x, y: toward.y, heading: degrees };
  return { kind, reach, ...along(user, degrees, user.diameter / 2), heading: degrees, userDiameter: user.diameter };
}

/** The centre of a Tempestade's next marker, which touches the one before. */
export const nextStormMarker = (previous: Point, toward: Point, sizes: TemplateSizes): Point =>
  along(previous, heading(previous, toward), sizes.large);

/** Where each copy of the shape is laid. */
const origins = (placement: Placement): readonly Point[] =>
  placement.kind === "tempestade" && placement.centres?.length ? placement.centres : [placement];

const forward = ({ heading: degrees }: Placement): Point => ({
  x: -Math.sin(degrees * RADIANS),
  y: Math.cos(degrees * RADIANS),
});

/** One polygon, or one for each marker of a Tempestade. The first corner is not repeated at the end. */
export function outlines(placement: Placement, sizes: TemplateSizes): Point[][] {
  const { edges } = shapeOf(placement, sizes);
  const half = edges.flatMap((edge, index) => (index === 0 ? [edge.a, ...trace(edge)] : trace(edge)));
  const mirrored = half.slice(1, -1).map(({ x, y }) => ({ x, y: -y }));
  const corners = [...half, ...mirrored.reverse()];
  const { x: dx, y: dy } = forward(placement);
  return origins(placement).map((origin) =>
    corners.map(({ x, y }) => ({ x: origin.x + x * dx - y * dy, y: origin.y + x * dy + y * dx })),
  );
}

function isUnder(shape: Shape, centre: Point, radius: number, whole: boolean): boolean {
  const inside = shape.holds(centre);
  if (inside !== whole) return inside;
  const limit = whole ? radius - EPSILON : radius + EPSILON;
  for (const edge of shape.edges) if (distanceToEdge(centre, edge) <= limit) return !whole;
  return whole;
}

export interface VictimOptions {
  /** Whether the whole base must be under the template (under one marker of a Tempestade), and not just touched. */
  whole?: boolean;
  /** The index of a gabarito's user. Unset, it is the base that the gabarito sits on. A marker spares nobody. */
  user?: number;
}

/** The indexes, in order, of the bases under a template. */
export function victims(
  placement: Placement,
  sizes: TemplateSizes,
  bases: readonly Base[],
  { whole = false, user }: VictimOptions = {},
): number[] {
  const shape = shapeOf(placement, sizes);
  const { x: dx, y: dy } = forward(placement);
  const copies = origins(placement);
  const gabarito = isGabarito(placement.kind);
  const inset = userDiameter(placement) / 2;

  const found: number[] = [];
  for (const index of shortlist(shape, copies, dx, dy, bases)) {
    const base = bases[index];
    if (base === undefined) continue;
    const radius = base.diameter / 2;
    for (const origin of copies) {
      const x = (base.x - origin.x) * dx + (base.y - origin.y) * dy;
      const y = Math.abs((base.y - origin.y) * dx - (base.x - origin.x) * dy);
      if (y > shape.side + radius + EPSILON || x > shape.front + radius + EPSILON) continue;
      if (gabarito && (user === undefined ? length(x + inset, y) <= EPSILON : index === user)) break;
      if (!isUnder(shape, { x, y }, radius, whole)) continue;
      found.push(index);
      break;
    }
  }
  return found;
}

/** The index of the base that holds a marker's centre, or null. A gabarito has no centre; a Tempestade's is its first. */
export const atCentre = (placement: Placement, bases: readonly Base[]): number | null =>
  isGabarito(placement.kind) ? null : baseAt(placement, bases);
