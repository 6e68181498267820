/** Moving a base: what it costs, where it ends and what stops it. */
import { along, atSameHeight, heading, inContact, touchingDistance } from "./measure.ts";
import { clamp, distance, EPSILON, leg, RADIANS, turn } from "./plane.ts";
import { sighting } from "./sighting.ts";
import { slideToPoint } from "./sliding.ts";
import { type Base, DEFAULT_TABLE_RULES, type Point, type TableRules, type Vision } from "./types.ts";
import type { Walls } from "./walls.ts";

export { settle } from "./settle.ts";

/** How much shorter each further move in a round is, in cm. */
const SHORTENING = 5;

export interface Pace {
  taxa: number;
  /** Move actions already taken this round. */
  movesMade: number;
}

export interface MoveCost {
  actions: number;
  /** The cm that those actions allow. */
  allowed: number;
  left: number;
}

/** The cm that each move still open this round allows, in order. */
export function moveAllowances({ taxa, movesMade }: Pace): number[] {
  const next = taxa - SHORTENING * movesMade;
  return Array.from({ length: Math.ceil((next - EPSILON) / SHORTENING) }, (_, move) => next - SHORTENING * move);
}

/** The fewest move actions that cover a distance, or null when no number of them does. */
export function moveCost(cm: number, pace: Pace): MoveCost | null {
  let allowed = 0;
  for (const [actions, allowance] of [0, ...moveAllowances(pace)].entries()) {
    allowed += allowance;
    if (cm <= allowed + EPSILON) return { actions, allowed, left: Math.max(0, allowed - cm) };
  }
  return null;
}

/**
 * Where the mover's centre is when, going straight at `toward`, it first touches the enemy, and its facing from there
 * to the enemy. A line that would miss is turned just enough to graze; a mover that overlaps the enemy backs out.
 */
export function contactPoint(mover: Base, enemy: Base, toward: Point = enemy): Point & { facing: number } {
  const apart = distance(mover, enemy);
  const touching = touchingDistance(mover, enemy);
  const direct = heading(mover, enemy, mover.facing);
  const widest = apart > touching + EPSILON ? Math.asin(touching / apart) / RADIANS : 0;
  const veer = clamp(turn(direct, heading(mover, toward, direct)), -widest, widest);
  const grazes = widest > 0 && Math.abs(veer) === widest;
  const short = grazes ? 0 : leg(touching, apart * Math.sin(veer * RADIANS));
  const end = along(mover, direct + veer, apart * Math.cos(veer * RADIANS) - short);
  return { ...end, facing: heading(end, enemy) };
}

/** How many cm a base slides toward `to` before another at its height stops it; Infinity when none does. */
function baseStopsAfter(mover: Base, to: Point, others: readonly Base[], tolerance: number): number {
  const path = { a: mover, b: to };
  let cm = Infinity;
  for (const other of others) {
    if (!atSameHeight(mover, other, tolerance)) continue;
    cm = Math.min(cm, slideToPoint(path, other, touchingDistance(mover, other), tolerance));
  }
  return cm;
}

const CHARGE_REASONS = ["alreadyInContact", "tooFar", "notSeen", "wall", "base", "height"] as const;
export type ChargeReason = (typeof CHARGE_REASONS)[number];

export interface ChargeAttempt {
  mover: Base;
  enemy: Base;
  /** The bases that may be in the way. It does no harm if the mover and the enemy are among them. */
  others: readonly Base[];
  taxa: number;
  vision: Vision;
  moveWalls: Walls;
  sightWalls: Walls;
  rules: Pick<TableRules, "contact" | "controlZone" | "chargeFactor">;
  /** Where the charge is aimed, if not at the enemy's centre. */
  toward?: Point;
}

export interface Charge {
  legal: boolean;
  /** The first of `CHARGE_REASONS` that applies. */
  reason: ChargeReason | null;
  distance: number;
  /** The longest charge that the mover may make. */
  reach: number;
  end: Point;
  facing: number;
}

export function charge(attempt: ChargeAttempt): Charge {
  const { mover, enemy, others, vision, moveWalls, sightWalls, rules } = attempt;
  const { facing, ...end } = contactPoint(mover, enemy, attempt.toward);
  const cm = distance(mover, end);
  const reach = attempt.taxa * rules.chargeFactor;
  const applies: Record<ChargeReason, () => boolean> = {
    alreadyInContact: () => inContact(mover, enemy, rules.contact),
    tooFar: () => cm > reach + EPSILON,
    notSeen: () => !sighting(mover, enemy, { vision, walls: sightWalls, rules }).inSight,
    // Two bases can touch with a wall between them, which is no way to arrive.
    wall: () => moveWalls.sweeps(mover, end, mover.diameter / 2) || moveWalls.blocks(end, enemy),
    base: () => baseStopsAfter(mover, end, others, rules.contact) < Infinity,
    height: () => !atSameHeight(mover, enemy, rules.contact),
  };
  const reason = CHARGE_REASONS.find((candidate) => applies[candidate]()) ?? null;
  return { legal: reason === null, reason, distance: cm, reach, end, facing };
}

export interface Push {
  end: Point;
  distance: number;
  stoppedBy: "wall" | "base" | null;
}

/** How far a push of `cm` along a heading gets. A base that it would only brush, within `tolerance`, lets it by. */
export function pushBack(
  base: Base,
  degrees: number,
  cm: number,
  others: readonly Base[],
  walls: Walls,
  tolerance = DEFAULT_TABLE_RULES.contact,
): Push {
  const to = along(base, degrees, cm);
  const toWall = walls.stopsAfter(base, to, base.diameter / 2);
  const toBase = baseStopsAfter(base, to, others, tolerance);
  const slid = Math.min(toWall, toBase);
  if (slid === Infinity) return { end: to, distance: cm, stoppedBy: null };
  return { end: along(base, degrees, slid), distance: slid, stoppedBy: toWall <= toBase + EPSILON ? "wall" : "base" };
}
