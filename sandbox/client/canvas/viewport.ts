import type { Rectangle } from "pixi.js";
import { clamp } from "../core/utils.ts";
import type { Point } from "./pixi.ts";
import { requestFrame, stage, surfaceBounds } from "./surface.ts";

const ZOOM = { min: 0.05, max: 4 };

export interface View extends Partial<Point> {
  scale?: number;
}

let limits: Rectangle | undefined;
let fitted = false;
const listeners = new Set<() => void>();

/** Centres the view on a point of the scene. */
export function pan({ x = stage.pivot.x, y = stage.pivot.y, scale = stage.scale.x }: View = {}): void {
  fitted = false;
  stage.pivot.set(clamp(x, 0, limits?.width ?? x), clamp(y, 0, limits?.height ?? y));
  stage.scale.set(clamp(scale, ZOOM.min, ZOOM.max));
  requestFrame();
  for (const listener of listeners) listener();
}

export function onPan(listener: () => void): void {
  listeners.add(listener);
}

/** Fills the board with `area`, and goes on doing so when it is resized, until the user moves the view. */
export function fit(area: Rectangle): void {
  limits = area;
  const { width, height } = surfaceBounds();
  const scale = Math.max(width / area.width, height / area.height);
  pan({ x: area.x + area.width / 2, y: area.y + area.height / 2, scale });
  fitted = true;
}

export function refit(): void {
  if (fitted && limits) fit(limits);
  else pan();
}

/** Zooms, keeping the same point of the scene under `client`. */
export function zoomAt(client: Point, factor: number): void {
  const anchor = toScene(client);
  const scale = clamp(stage.scale.x * factor, ZOOM.min, ZOOM.max);
  const kept = stage.scale.x / scale;
  pan({ x: anchor.x + (stage.pivot.x - anchor.x) * kept, y: anchor.y + (stage.pivot.y - anchor.y) * kept, scale });
}

export function toScene({ x, y }: Point): Point {
  const { left, top } = surfaceBounds();
  return {
    x: (x - left - stage.x) / stage.scale.x + stage.pivot.x,
    y: (y - top - stage.y) / stage.scale.y + stage.pivot.y,
  };
}

export function toClient({ x, y }: Point): Point {
  const { left, top } = surfaceBounds();
  return {
    x: (x - stage.pivot.x) * stage.scale.x + stage.x + left,
    y: (y - stage.pivot.y) * stage.scale.y + stage.y + top,
  };
}
