/** The table is looked at again only when something on it changes, and once for all that changes in a frame. */
import { coalesced, nextFrame } from "../soon.ts";
import { fitTokens } from "./bases/fit.ts";
import { clearTape, isOnTape, layOutTape, measure } from "./measure/tape.ts";
import { redrawTokens } from "./token.ts";
import { isOnBoard } from "./view.ts";

let hovered: object | null = null;
/** A drag has its own ruler, which the readout would cover. */
let pressed = false;

export const remeasure = coalesced(nextFrame, () => {
  measure(pressed ? null : hovered);
});

const layOutSoon = coalesced(nextFrame, layOutTape);

/** Not by the frame, since a GM's tab gets none in the background, and it is the one that fits the tokens. */
export const tableChanged = coalesced(queueMicrotask, () => {
  redrawTokens();
  fitTokens();
  remeasure();
});

function press(down: boolean): void {
  if (pressed !== down && hovered) remeasure();
  pressed = down;
}

export function followTable(): void {
  for (const hook of ["createToken", "updateToken", "deleteToken", "updateScene", "canvasReady"] as const) {
    Hooks.on(hook, tableChanged);
  }
  for (const hook of ["controlToken", "createWall", "updateWall", "deleteWall"] as const) Hooks.on(hook, remeasure);
  Hooks.on("hoverToken", (token, hovering) => {
    if (hovering || token === hovered) hovered = hovering ? token : null;
    remeasure();
  });
  Hooks.on("refreshToken", (token) => {
    if (isOnTape(token)) layOutSoon();
  });
  Hooks.on("canvasPan", layOutSoon);
  Hooks.on("canvasTearDown", () => {
    hovered = null;
    clearTape();
  });
  for (const type of ["pointerdown", "pointerup"] as const) {
    const onPointer = (event: PointerEvent): void => {
      press(type === "pointerdown" && isOnBoard(event));
    };
    window.addEventListener(type, onPointer, { capture: true });
  }
}
