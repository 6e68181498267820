/** The drag ruler. Foundry says where a token is being dragged, and we draw what a drop there would do. */
import { draggedPath, movesFreely } from "../../platform/movement.ts";
import { armedFor } from "../../play/moving/armed.ts";
import { companyOf, pointAt, pointerFor } from "../../play/moving/hand.ts";
import { isMover, planMove } from "../../play/moving/plan.ts";
import { pixelsPerCm, sceneOf } from "../../play/table/scene.ts";
import { pointerAt, zoom } from "../view.ts";
import { drawRuler } from "./drawing.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "ultenor.movePreviewed": (token: TokenDocument.Implementation) => void;
    }
  }
}

type Placeable = foundry.canvas.placeables.Token.Implementation;
type Ruler = foundry.canvas.placeables.tokens.TokenRuler;

const shown = new Map<Placeable, { key: string; erase: () => void }>();

const ruledPath = (token: Placeable) => {
  const path = token.destroyed ? null : draggedPath(token);
  return path && isMover(token.document) && !movesFreely() ? path : null;
};

function erase(token: Placeable): void {
  shown.get(token)?.erase();
  shown.delete(token);
}

/** A token is refreshed for many reasons, so it is planned again only if its aim has changed, or `stale` says so. */
function update(token: Placeable, stale = false): void {
  const [path, { document }] = [ruledPath(token), token];
  if (!path || !isMover(document)) {
    erase(token);
    return;
  }
  const aim = { path, pointer: pointerFor(document), declared: armedFor(document) };
  const key = JSON.stringify([aim, zoom()]);
  if (!stale && shown.get(token)?.key === key) return;
  erase(token);
  const plan = planMove(document, { ...aim, company: companyOf(document) });
  shown.set(token, { key, erase: drawRuler(plan, pixelsPerCm(sceneOf(document))) });
  Hooks.callAll("ultenor.movePreviewed", document);
}

/** Foundry's own line and label give way to ours, which would otherwise show two paths and two lengths. */
function quietenFoundrysRuler(): void {
  CONFIG.Token.rulerClass = class extends foundry.canvas.placeables.tokens.TokenRuler {
    protected override _getSegmentStyle(...args: Parameters<Ruler["_getSegmentStyle"]>) {
      const style = super._getSegmentStyle(...args);
      return ruledPath(this.token) ? { ...style, width: 0 } : style;
    }

    protected override _getWaypointLabelContext(...args: Parameters<Ruler["_getWaypointLabelContext"]>) {
      return ruledPath(this.token) ? undefined : super._getWaypointLabelContext(...args);
    }
  };
}

export function followDrags(): void {
  quietenFoundrysRuler();
  Hooks.on("refreshToken", (token) => {
    if (!token.isPreview) update(token);
  });
  const changes = ["createToken", "updateToken", "deleteToken", "updateWall", "updateCombat", "canvasPan"] as const;
  for (const hook of changes) {
    Hooks.on(hook, () => {
      for (const token of [...shown.keys()]) update(token, true);
    });
  }
  Hooks.on("canvasTearDown", () => {
    for (const token of [...shown.keys()]) erase(token);
  });
  const onPointer = (event: PointerEvent): void => {
    if (!canvas.ready) return;
    pointAt(pointerAt(event));
    // Against a wall the pointer moves on, though the path doesn't.
    for (const token of shown.keys()) if (!token.destroyed) token.renderFlags.set({ refreshState: true });
  };
  for (const type of ["pointermove", "pointerup"] as const) window.addEventListener(type, onPointer, { capture: true });
}
