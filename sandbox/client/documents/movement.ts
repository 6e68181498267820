import { randomID } from "../../shared/ids.ts";
import type { Data } from "../../shared/objects.ts";
import type { TokenDocument } from "./token.ts";

export type Position = Record<"x" | "y" | "elevation" | "width" | "height", number>;

export interface MoveOptions {
  method?: string;
  autoRotate?: boolean;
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
export function planMovement(token: TokenDocument, changes: Data, options: MoveOptions): Movement | null {
  const origin = positionIn(token._source);
  const destination = positionIn({ ...origin, ...changes });
  const pixels = Math.hypot(destination.x - origin.x, destination.y - origin.y);
  if (!token.parent || (!pixels && destination.elevation === origin.elevation)) return null;
  const distance = (pixels / token.parent.grid.size) * token.parent.grid.distance;
  const { method = "api", autoRotate = method === "dragging" || method === "keyboard" } = options;
  return {
    ...{ id: randomID(), chain: [], method, autoRotate, origin, destination },
    passed: { waypoints: [destination], distance, cost: distance },
    pending: { waypoints: [], distance: 0, cost: 0 },
  };
}

/** Rotation 0 faces down the screen, and it grows clockwise. */
export function rotationAlong({ origin, destination }: Movement): number {
  const degrees = (Math.atan2(destination.y - origin.y, destination.x - origin.x) * 180) / Math.PI;
  return (degrees + 270) % 360;
}
