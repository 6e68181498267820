import { CONST } from "../core/config.ts";
import { clamp } from "../core/utils.ts";
import { canvas } from "./canvas.ts";
import type { Point } from "./pixi.ts";

/** Where a token's corner comes to rest: on a whole pixel, on the canvas, and on a square grid's cell unless `free`. */
export function settle(corner: Point, size: { width: number; height: number }, free: boolean): Point {
  const { dimensions, grid } = canvas;
  if (!dimensions || !grid) return corner;
  const step = free || grid.type === CONST.GRID_TYPES.GRIDLESS ? 1 : grid.size;
  const place = (value: number, room: number) => Math.round(clamp(value, 0, room) / step) * step;
  return { x: place(corner.x, dimensions.width - size.width), y: place(corner.y, dimensions.height - size.height) };
}
