/** What is shown about the selected model: its rings, and its distance to the token under the pointer. */
import { controlledTokens } from "../../documents/find.ts";
import { isToScale, pixelsPerCm, sceneOf } from "../../play/table/scene.ts";
import { orElse } from "../../refusal.ts";
import { along, heading } from "../../rules/table/measure.ts";
import { distance } from "../../rules/table/plane.ts";
import { setting } from "../../settings.ts";
import { drawDimension } from "../pen.ts";
import { UltenorToken } from "../token.ts";
import { addOverlay, discard, onScreen, zoom } from "../view.ts";
import { reachesOf } from "./reaches.ts";
import { type Reading, readingOf } from "./reading.ts";
import { openReadout, placeReadout } from "./readout.ts";
import { Rings } from "./rings.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "ultenor.measured": (viewer: TokenDocument.Implementation, target: TokenDocument.Implementation | null) => void;
    }
  }
}

let viewer: UltenorToken | undefined;
let rings: { drawing: Rings; key: string } | undefined;
let span: { target: UltenorToken; line: PIXI.Graphics; card: HTMLElement } | undefined;

const readOrExplain = (from: UltenorToken, to: UltenorToken): Reading | string =>
  orElse(
    () => readingOf(from.document, to.document),
    ({ message }) => message,
  );

/** Rings are kept for as long as they are right, since their labels are costly to draw. */
function updateRings(token: UltenorToken | undefined): void {
  const scene = token && setting("showRings") && sceneOf(token.document);
  const plan =
    scene && isToScale(scene) && ([reachesOf(token.actor), token.baseSize.radius, pixelsPerCm(scene)] as const);
  const key = JSON.stringify(plan);
  if (plan && rings?.key === key && !rings.drawing.destroyed) return;
  discard(rings?.drawing);
  rings = plan ? { drawing: addOverlay(new Rings(...plan)), key } : undefined;
}

function clearSpan(): void {
  discard(span?.line);
  span?.card.remove();
  span = undefined;
}

export function clearTape(): void {
  viewer = undefined;
  updateRings(undefined);
  clearSpan();
}

/** Puts what is shown where the tokens and the view are now. It measures nothing. */
export function layOutTape(): void {
  if (!viewer || viewer.destroyed) return;
  const from = viewer.center;
  if (rings?.drawing.destroyed === false) rings.drawing.centreOn(from);
  if (!span || span.target.destroyed || span.line.destroyed) return;
  const to = span.target.center;
  const [near, far] = [viewer.baseSize.radius, span.target.baseSize.radius];
  const [degrees, unit] = [heading(from, to), 1 / zoom()];
  span.line.clear();
  if (distance(from, to) - near - far > 4 * unit) {
    drawDimension(span.line, along(from, degrees, near), along(to, degrees, -far), unit);
  }
  placeReadout(span.card, { ...onScreen(to), radius: far * zoom() }, onScreen(from));
}

export const isOnTape = (token: object): boolean => token === viewer || token === span?.target;

/** Measures from the selected model, if there is exactly one. */
export function measure(hovered: object | null): void {
  const [first, ...others] = controlledTokens();
  viewer = first instanceof UltenorToken && others.length === 0 ? first : undefined;
  updateRings(viewer);
  clearSpan();
  if (!viewer) return;
  const other = hovered instanceof UltenorToken && hovered !== viewer && !hovered.destroyed ? hovered : null;
  if (other?.isVisible && !other.document.isSecret) {
    span = {
      target: other,
      card: openReadout(readOrExplain(viewer, other)),
      line: addOverlay(new PIXI.Graphics()),
    };
  }
  layOutTape();
  Hooks.callAll("ultenor.measured", viewer.document, span?.target.document ?? null);
}
