import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { shell } from "../core/shell.ts";
import { strict } from "../core/strict.ts";
import type { Scene } from "../documents/scene.ts";
import { game } from "../game/game.ts";
import { ui } from "../ui/registry.ts";
import { canvas, viewScene } from "./canvas.ts";
import { listenToDrops } from "./drop.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import { canvasTextStyle, PreciseText } from "./precise-text.ts";
import { followRegionDocuments } from "./regions.ts";
import { mountSurface, stage, view } from "./surface.ts";
import { keepHudCurrent } from "./token-hud.ts";
import { keepHistory } from "./token-keys.ts";
import { TokenRuler } from "./token-ruler.ts";
import { followTokenDocuments } from "./token-sync.ts";
import { Token } from "./token.ts";
import { onPan, refit } from "./viewport.ts";
import { followWallDocuments } from "./walls.ts";

export { canvas };

/** Published as `foundry.canvas`. */
export const canvasClasses = strict("foundry.canvas", {
  placeables: strict("foundry.canvas.placeables", {
    Token,
    tokens: strict("foundry.canvas.placeables.tokens", { TokenRuler }),
  }),
  containers: strict("foundry.canvas.containers", { PreciseText }),
});

const DRAWN_FIELDS = ["width", "height", "grid", "background", "backgroundColor"];

export function installCanvas(): void {
  Object.assign(CONFIG, { canvasTextStyle });
  Object.assign(CONFIG.Token, { objectClass: Token, rulerClass: TokenRuler });
  followTokenDocuments();
  followWallDocuments();
  followRegionDocuments();
  keepHudCurrent();
  keepHistory();
  onPan(() => {
    Hooks.callAll("canvasPan", canvas, { x: stage.pivot.x, y: stage.pivot.y, scale: stage.scale.x });
  });
  // Until there is a canvas, viewing a scene draws nothing.
  shell.drawScene = () => Promise.resolve();
}

/** Draws the active scene into `#board`, and from then on whichever scene is viewed. */
export async function drawCanvas(): Promise<void> {
  const board = document.getElementById("board");
  if (!board) throw new Error("The page has no #board to draw the canvas in.");
  try {
    mountSurface(board, refit);
  } catch (error) {
    // Foundry, too, runs on without a canvas.
    console.warn(error);
    ui.notifications.warn("SANDBOX.Canvas.NoWebGl", { localize: true, permanent: true });
    return;
  }
  Object.assign(view, { role: "img", ariaLabel: game.i18n.localize("SANDBOX.Canvas.Label") });
  listenToPointer();
  listenToKeyboard();
  listenToDrops();

  shell.drawScene = () => viewScene(game.scenes.viewed ?? null);
  Hooks.on("deleteScene", (scene: Scene) => {
    if (scene === canvas.scene) void shell.drawScene();
  });
  Hooks.on("updateScene", (scene: Scene, changes: object) => {
    if (scene.isView && DRAWN_FIELDS.some((field) => field in changes)) void shell.drawScene();
  });
  await shell.drawScene();
}
