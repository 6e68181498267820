import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/release.ts";
import { strict } from "../core/strict.ts";
import { DEFAULT_LEVEL } from "../documents/levels.ts";
import type { Scene } from "../documents/scene.ts";
import { clearBackground, drawBackground, type Dimensions } from "./background.ts";
import { groups } from "./groups.ts";
import { drawRegions } from "./regions.ts";
import { requestFrame, stage, view } from "./surface.ts";
import { addToken, removeToken, tokenLayer } from "./token-layer.ts";
import { fit, pan, toClient, toScene } from "./viewport.ts";
import { drawWalls } from "./walls.ts";

let ready = false;
let scene: Scene | null = null;
let dimensions: Dimensions | null = null;
let drawing: Promise<unknown> = Promise.resolve();

/** The global `canvas`. */
export const canvas = strict("canvas", {
  get ready() {
    return ready;
  },
  get scene() {
    return scene;
  },
  get dimensions() {
    return dimensions;
  },
  get grid() {
    return scene?.grid ?? null;
  },
  ...(generation === 14 && { level: strict("canvas.level", { id: DEFAULT_LEVEL }) }),
  stage,
  app: strict("canvas.app", { view }),
  controls: groups.overlay,
  tokens: strict("canvas.tokens", tokenLayer),
  pan,
  canvasCoordinatesFromClient: toScene,
  clientCoordinatesFromCanvas: toClient,
});

/** Draws a scene from nothing, or with null leaves the table bare. Each call waits for the one before. */
export function viewScene(next: Scene | null): Promise<unknown> {
  drawing = drawing.then(() => draw(next)).catch(reportError);
  return drawing;
}

async function draw(next: Scene | null): Promise<void> {
  if (ready) Hooks.callAll("canvasTearDown", canvas);
  ready = false;
  for (const token of tokenLayer.placeables) removeToken(token);
  clearBackground();
  for (const child of groups.overlay.removeChildren()) child.destroy({ children: true });
  drawWalls(next);
  drawRegions(next);
  requestFrame();
  scene = next;
  dimensions = next && strict("canvas.dimensions", next.dimensions);
  if (!scene || !dimensions) return;

  Hooks.callAll("canvasInit", canvas);
  await drawBackground(scene, dimensions);
  // One token that fails to draw doesn't take the scene with it.
  await Promise.all(scene.tokens.map((token) => addToken(token).catch(reportError)));
  fit(dimensions.sceneRect);
  ready = true;
  Hooks.callAll("canvasReady", canvas);
}
