/** A scene's scale. Centimetres are counted from the same corner as its pixels. */
import { type Cause, Refusal } from "../../refusal.ts";
import type { Point } from "../../rules/table/types.ts";

type SceneDoc = Scene.Implementation;

const CENTIMETRES = /^(?:cms?\.?|cent[ií]met(?:ro|re|er)s?)$/i;

/** Why a scene can't be measured in centimetres, or null if it can. */
export function scaleProblem({ name, grid }: SceneDoc): Cause | null {
  const units = grid.units.trim();
  if (!units || !(grid.distance > 0)) return { key: "table.noScale", data: { scene: name } };
  return CENTIMETRES.test(units) ? null : { key: "table.otherUnits", data: { scene: name, units } };
}

export const isToScale = (scene: SceneDoc): boolean => scaleProblem(scene) === null;

/** Refuses a scene with no scale or in other units, so that feet are never read as centimetres. */
export function pixelsPerCm(scene: SceneDoc): number {
  const problem = scaleProblem(scene);
  if (problem) throw new Refusal(problem.key, problem.data);
  return scene.grid.size / scene.grid.distance;
}

export function toCm(scene: SceneDoc, { x, y }: Point): Point {
  const scale = pixelsPerCm(scene);
  return { x: x / scale, y: y / scale };
}

export function toPixels(scene: SceneDoc, { x, y }: Point): Point {
  const scale = pixelsPerCm(scene);
  return { x: x * scale, y: y * scale };
}

/** Whether a point, in cm, is on the map itself and not in the padding around it. */
export function isOnMap(scene: SceneDoc, point: Point): boolean {
  const { x, y } = toPixels(scene, point);
  const map = scene.dimensions.sceneRect;
  return x >= map.x && x <= map.x + map.width && y >= map.y && y <= map.y + map.height;
}

export function sceneOf(token: TokenDocument.Implementation): SceneDoc {
  if (!token.parent) throw new Refusal("table.noScene");
  return token.parent;
}
