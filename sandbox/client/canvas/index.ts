import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import type { Scene } from "../documents/scene.ts";
import { game } from "../game/game.ts";
import { ui } from "../ui/registry.ts";
import { canvas, viewScene } from "./canvas.ts";
import { listenToDrops } from "./drop.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import { canvasTextStyle, PreciseText } from "./precise-text.ts";
import { mountSurface, view } from "./surface.ts";
import { keepHudCurrent } from "./token-hud.ts";
import { followTokenDocuments } from "./token-sync.ts";
import { Token } from "./token.ts";
import { refit } from "./viewport.ts";

export { canvas };

/** Published as `foundry.canvas`. */
export const canvasClasses = strict("foundry.canvas", {
  placeables: strict("foundry.canvas.placeables", { Token }),
  containers: strict("foundry.canvas.containers", { PreciseText }),
});

const DRAWN_FIELDS = ["active", "width", "height", "grid", "background", "backgroundColor"];

export function installCanvas(): void {
  Object.assign(CONFIG, { canvasTextStyle });
  Object.assign(CONFIG.Token, { objectClass: Token });
  followTokenDocuments();
  keepHudCurrent();
}

/** Draws the active scene into `#board`, and from then on whichever scene is active. */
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

  const onSceneChange = (scene: Scene) => {
    const active = game.scenes.viewed ?? null;
    if (scene === active || scene === canvas.scene) void viewScene(active);
  };
  Hooks.on("createScene", onSceneChange);
  Hooks.on("deleteScene", onSceneChange);
  Hooks.on("updateScene", (scene: Scene, changes: object) => {
    if (DRAWN_FIELDS.some((field) => field in changes)) onSceneChange(scene);
  });
  await viewScene(game.scenes.viewed ?? null);
}
