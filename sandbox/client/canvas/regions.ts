import { CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import type { RegionDocument } from "../documents/region.ts";
import type { Scene } from "../documents/scene.ts";
import { game } from "../game/game.ts";
import { groups } from "./groups.ts";
import { PIXI } from "./pixi.ts";

const areas = groups.regions.addChild(new PIXI.Graphics());
let shown: Scene | null = null;

/** There is no Regions layer to switch to, so one that is visible only there is never drawn. */
export function drawRegions(scene: Scene | null): void {
  shown = scene;
  areas.clear();
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  for (const { visibility, color, shapes } of scene?.regions ?? []) {
    if (visibility !== ALWAYS && !(visibility === GAMEMASTER && game.user.isGM)) continue;
    for (const { points } of shapes) areas.beginFill(color, 0.45).drawPolygon(points).endFill();
  }
}

export function followRegionDocuments(): void {
  for (const event of ["create", "update", "delete"]) {
    Hooks.on(`${event}Region`, ({ parent }: RegionDocument) => {
      if (parent === shown) drawRegions(shown);
    });
  }
}
