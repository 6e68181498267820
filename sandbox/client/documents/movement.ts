import { randomID } from "../../shared/ids.ts";
import type { Data } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";
import type { TokenDocument } from "./token.ts";

export type Position = Record<"x" | "y" | "elevation" | "width" | "height", number>;
export type Waypoint = Partial<Position> & { action?: string };

export interface MoveOptions {
  method?: string;
  autoRotate?: boolean;
}

/** This leg's action, the rest of a path of several legs, and the ids of the legs before this one. */
export interface Legs {
  _action?: string | undefined;
  _pending?: Waypoint[];
  _chain?: string[];
}

interface Limits {
  constrainOptions?: { ignoreWalls?: boolean };
}

export function ignoresWalls(
  { id }: TokenDocument,
  options: MoveOptions & Limits & { movement?: Record<string, Limits> },
) {
  const limits = generation === 14 ? options : options.movement?.[id];
  return options.method === "undo" || limits?.constrainOptions?.ignoreWalls === true;
}

type Point = Pick<Position, "x" | "y">;

/** The share of the way at which a token's centre first meets one of these lines, each x, y, x, y. 1 if it meets none. */
function firstCrossing(token: TokenDocument, to: Point, lines: readonly (readonly number[])[]): number {
  const from = token.getCenterPoint();
  const [dx, dy] = [to.x - token.x, to.y - token.y];
  let share = 1;
  for (const [ax = 0, ay = 0, bx = 0, by = 0] of lines) {
    const [wx, wy, ox, oy] = [bx - ax, by - ay, ax - from.x, ay - from.y];
    const cross = dx * wy - dy * wx;
    const [onPath, onLine] = [(ox * wy - oy * wx) / cross, (ox * dy - oy * dx) / cross];
    if (onPath > 0 && onPath <= 1 && onLine >= 0 && onLine <= 1) share = Math.min(share, onPath - Number.EPSILON);
  }
  return share;
}

/** A corner that is some pixels past a share of the way, and no further than its ends. */
function pointAt({ x, y }: TokenDocument, to: Point, share: number, pixels: number): Point {
  const [dx, dy] = [to.x - x, to.y - y];
  const reached = Math.max(0, Math.min(1, share + pixels / Math.hypot(dx, dy)));
  return share === 1 ? to : { x: Math.round(x + dx * reached), y: Math.round(y + dy * reached) };
}

/** Where a token's corner gets to: a wall across the line of its centre stops it just short. */
export function stopAtWalls(token: TokenDocument, to: Point): Point {
  const walls = token.parent?.walls.filter(({ move, door, ds }) => !!move && !(door && ds === 1)) ?? [];
  return pointAt(
    token,
    to,
    firstCrossing(
      token,
      to,
      walls.map(({ c }) => c),
    ),
    -2,
  );
}

/** Where a leg ends: just past the first edge of a Region that has a behaviour. */
export function breakAtRegions(token: TokenDocument, to: Point): Point {
  const shapes = token.parent?.regions.contents.flatMap(({ behaviors, shapes }) => (behaviors.length ? shapes : []));
  const edges = (shapes ?? []).flatMap(({ points }) =>
    points.flatMap((_, index) => (index % 2 ? [] : [[...points, ...points].slice(index, index + 4)])),
  );
  return pointAt(token, to, firstCrossing(token, to, edges), 2);
}

interface Leg {
  waypoints: Position[];
  distance: number;
  cost: number;
}

export interface Movement extends Required<MoveOptions> {
  id: string;
  chain: string[];
  origin: Position;
  destination: Position;
  passed: Leg;
  pending: Leg;
}

/** A token's last movement. */
export interface MovementState {
  state: "pending" | "paused" | "completed" | "stopped";
  pending: Pick<Leg, "waypoints">;
}

const positionIn = ({ x, y, elevation, width, height }: Data) => ({ x, y, elevation, width, height }) as Position;

/** The movement that an update amounts to, if any. */
export function planMovement(token: TokenDocument, changes: Data, options: MoveOptions & Legs): Movement | null {
  const origin = positionIn(token._source);
  const destination = positionIn({ ...origin, ...changes });
  const pixels = Math.hypot(destination.x - origin.x, destination.y - origin.y);
  if (!token.parent || (!pixels && destination.elevation === origin.elevation)) return null;
  const distance = (pixels / token.parent.grid.size) * token.parent.grid.distance;
  const { method = "api", autoRotate = method === "dragging" || method === "keyboard" } = options;
  return {
    ...{ id: randomID(), chain: options._chain ?? [], method, autoRotate, origin, destination },
    passed: { waypoints: [destination], distance, cost: distance },
    pending: {
      waypoints: (options._pending ?? []).map((point) => ({ ...destination, ...point })),
      distance: 0,
      cost: 0,
    },
  };
}

/** Rotation 0 faces down the screen, and it grows clockwise. */
export function rotationAlong({ origin, destination }: Movement): number {
  const degrees = (Math.atan2(destination.y - origin.y, destination.x - origin.x) * 180) / Math.PI;
  return (degrees + 270) % 360;
}
