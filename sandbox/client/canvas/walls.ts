import { Hooks } from "../core/hooks.ts";
import type { Scene } from "../documents/scene.ts";
import type { WallDocument } from "../documents/wall.ts";
import { groups } from "./groups.ts";
import { PIXI } from "./pixi.ts";
import { requestFrame } from "./surface.ts";

const lines = groups.walls.addChild(new PIXI.Graphics());
let shown: Scene | null = null;

const colourOf = ({ door, ds, sight }: WallDocument): number => {
  if (door) return ds === 1 ? 0x66cc66 : 0x8888ff;
  return sight ? 0xffffbb : 0x77e7e8;
};

function redraw(): void {
  lines.clear();
  const unit = (shown?.grid.size ?? 0) / 100;
  for (const wall of shown?.walls ?? []) {
    const [x0, y0, x1, y1] = wall.c;
    const stroke = (width: number, color: number) =>
      lines
        .lineStyle({ width: width * unit, color, alpha: 0.8 })
        .moveTo(x0, y0)
        .lineTo(x1, y1);
    stroke(7, 0x000000);
    stroke(3, colourOf(wall));
  }
}

/** Foundry shows walls only to a GM who edits them. Here nothing else would tell where they are, so all see them. */
export function drawWalls(scene: Scene | null): void {
  shown = scene;
  requestFrame(redraw);
}

export function followWallDocuments(): void {
  for (const event of ["create", "update", "delete"]) {
    Hooks.on(`${event}Wall`, ({ parent }: WallDocument) => {
      if (parent === shown) drawWalls(shown);
    });
  }
}
