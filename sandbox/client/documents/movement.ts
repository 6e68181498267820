import { randomID } from "../../shared/ids.ts";
import type { Data } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";
import type { TokenDocument } from "./token.ts";

export type Position = Record<"x" | "y" | "elevation" | "width" | "height", number>;

export interface MoveOptions {
  method?: string;
  autoRotate?: boolean;
}

/** The rest of a path of several legs, and the ids of the legs before this one. */
export interface Legs {
  _pending?: Partial<Position>[];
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

/** Where a token's corner gets to: a wall across the line of its centre stops it just short. */
export function stopAtWalls(token: TokenDocument, to: { x: number; y: number }): { x: number; y: number } {
  const from = token.getCenterPoint();
  const [dx, dy] = [to.x - token.x, to.y - token.y];
  let share = 1;
  for (const { c, move, door, ds } of token.parent?.walls ?? []) {
    const [wx, wy, ox, oy] = [c[2] - c[0], c[3] - c[1], c[0] - from.x, c[1] - from.y];
    const cross = dx * wy - dy * wx;
    const [onPath, onWall] = [(ox * wy - oy * wx) / cross, (ox * dy - oy * dx) / cross];
    if (!move || (door && ds === 1) || !(onPath > 0 && onPath <= 1 && onWall >= 0 && onWall <= 1)) continue;
    share = Math.min(share, Math.max(0, onPath - 2 / Math.hypot(dx, dy)));
  }
  return share === 1 ? to : { x: Math.round(token.x + dx * share), y: Math.round(token.y + dy * share) };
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
