import { attempt } from "../ui/panel.ts";
import { game } from "../game/game.ts";
import { canvas } from "./canvas.ts";
import { boxSelection, panGesture, type Gesture } from "./gestures.ts";
import { requestFrame, view } from "./surface.ts";
import { tokenDrag } from "./token-drag.ts";
import { closeHud, toggleHud } from "./token-hud.ts";
import { tokenAt, tokenLayer } from "./token-layer.ts";
import type { Token } from "./token.ts";
import { toScene, zoomAt } from "./viewport.ts";

const LEFT = 0;
const RIGHT = 2;
/** How far the pointer may slip, in screen pixels, in what is still a click. */
const SLIP = 4;

let held: AbortController | undefined;

/** Abandons the drag under way. False when there is none. */
export function cancelGesture(): boolean {
  const cancelled = held?.signal.aborted === false;
  held?.abort();
  return cancelled;
}

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

/** Follows a press until it ends as a click or as a drag. */
function follow(press: MouseEvent, click: () => void, begin: () => Gesture | undefined): void {
  const controller = (held = new AbortController());
  const { signal } = controller;
  let dragging = false;
  let gesture: Gesture | undefined;
  const onMove = (event: MouseEvent) => {
    if (!dragging && Math.hypot(event.x - press.x, event.y - press.y) > SLIP) [dragging, gesture] = [true, begin()];
    gesture?.move(event);
    if (gesture) requestFrame();
  };
  const onRelease = (event: MouseEvent) => {
    if (event.button !== press.button) return;
    controller.abort();
    if (dragging) gesture?.finish?.(event);
    else click();
  };
  window.addEventListener("mousemove", onMove, { signal });
  window.addEventListener("mouseup", onRelease, { signal });
  window.addEventListener("blur", cancelGesture, { signal });
  signal.addEventListener("abort", () => {
    gesture?.clear?.();
    if (gesture) requestFrame();
  });
}

function onLeftPress(press: MouseEvent, token: Token | undefined): void {
  const start = toScene(press);
  closeHud();
  const click = () => {
    if (token?.controlled && press.shiftKey) token.release();
    else if (token?.isOwner) token.control({ releaseOthers: !press.shiftKey });
    else if (!token && !press.shiftKey) tokenLayer.releaseAll();
  };
  follow(press, click, () => {
    if (!token) return boxSelection(start);
    if (!token.isOwner || token.destroyed) return undefined;
    token.control({ releaseOthers: !token.controlled && !press.shiftKey });
    return tokenDrag(start);
  });
}

function onOtherPress(press: MouseEvent, token: Token | undefined): void {
  const start = toScene(press);
  const click = () => {
    if (!token || press.button !== RIGHT) closeHud();
    else if (press.detail === 2) {
      closeHud();
      toggleTarget(token, press);
    } else if (token.isOwner) {
      token.control({ releaseOthers: !token.controlled && !press.shiftKey });
      toggleHud(token);
    }
  };
  follow(press, click, () => panGesture(start));
}

function hover(token: Token | undefined): void {
  if (tokenLayer.hover !== token) tokenLayer.hover?._setHover(false);
  token?._setHover(true);
  view.style.cursor = token ? "pointer" : "";
}

function turnSelected(notch: number, step: number): void {
  const updates = tokenLayer.controlled.map(({ id, document }) => ({
    _id: id,
    rotation: ((Math.round(document.rotation / step) + notch) * step + 360) % 360,
  }));
  if (updates.length > 0) void attempt(() => canvas.scene?.updateEmbeddedDocuments("Token", updates));
}

export function listenToPointer(): void {
  const under = (event: MouseEvent) => (canvas.ready ? tokenAt(toScene(event)) : undefined);
  view.addEventListener("mousedown", (event) => {
    // A second button cancels what the first began.
    if (cancelGesture() || !canvas.ready) return;
    (event.button === LEFT ? onLeftPress : onOtherPress)(event, under(event));
  });
  view.addEventListener("mousemove", (event) => {
    hover(under(event));
  });
  view.addEventListener("mouseleave", () => {
    hover(undefined);
  });
  view.addEventListener("dblclick", (event) => {
    const actor = under(event)?.actor;
    if (actor?.testUserPermission(game.user, "LIMITED")) void attempt(() => actor.sheet?.render({ force: true }));
  });
  view.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    // With Shift, some browsers scroll sideways.
    const notch = Math.sign(event.deltaY || event.deltaX);
    if (event.shiftKey || event.ctrlKey || event.metaKey) turnSelected(notch, event.shiftKey ? 45 : 15);
    else zoomAt(event, 1.1 ** -notch);
  };
  view.addEventListener("wheel", onWheel, { passive: false });
}
