import type { Graphics } from "pixi.js";
import { CONST } from "../core/config.ts";
import type { Scene } from "../documents/scene.ts";
import { groups } from "./groups.ts";
import { PIXI } from "./pixi.ts";
import { loadTexture } from "./textures.ts";

export type Dimensions = Scene["dimensions"];

export function clearBackground(): void {
  for (const child of groups.background.removeChildren()) child.destroy();
}

export async function drawBackground(scene: Scene, dimensions: Dimensions): Promise<void> {
  const { sceneRect } = dimensions;
  const { src, color } = scene._map;
  const texture = src ? await loadTexture(src) : null;
  groups.background.addChild(new PIXI.Graphics().beginFill(color).drawShape(sceneRect));
  if (texture) {
    const { x, y, width, height } = sceneRect;
    groups.background.addChild(Object.assign(new PIXI.Sprite(texture), { x, y, width, height }));
  }
  if (scene.grid.type === CONST.GRID_TYPES.SQUARE) groups.background.addChild(gridLines(dimensions));
}

function gridLines({ sceneRect: { left, top, right, bottom }, size }: Dimensions): Graphics {
  const lines = new PIXI.Graphics().lineStyle({ width: 1, color: 0x000000, alpha: 0.2, native: true });
  for (let x = left; x <= right; x += size) lines.moveTo(x, top).lineTo(x, bottom);
  for (let y = top; y <= bottom; y += size) lines.moveTo(left, y).lineTo(right, y);
  return lines;
}
