/**
 * The pointer and the keys while a template is in the hand. They are taken at the window, on the way down, so that
 * Foundry selects, drags and closes nothing meanwhile, on either version.
 */
import type { Point } from "../../rules/table/types.ts";
import { isOnBoard, pointerAt, swallow } from "../view.ts";

export interface Hand {
  /** In the scene's pixels. */
  point(at: Point): void;
  /** By a centimetre for each unit. */
  nudge(by: Point): void;
  turn(degrees: number): void;
  confirm(): void;
  takeBack(): void;
  cancel(): void;
}

const [LEFT, RIGHT] = [0, 2];
/** How far the pointer may slip, in pixels of the screen, in what is still a click. */
const SLIP = 5;
const [COARSE, FINE] = [15, 1];

function keysOf(hand: Hand, { shiftKey }: KeyboardEvent): Record<string, () => void> {
  const turn = (way: number) => () => {
    hand.turn(way * (shiftKey ? FINE : COARSE));
  };
  const nudge = (x: number, y: number) => () => {
    hand.nudge(shiftKey ? { x: x / 10, y: y / 10 } : { x, y });
  };
  return {
    ...{ Comma: turn(-1), Period: turn(1) },
    ...{ ArrowLeft: nudge(-1, 0), ArrowRight: nudge(1, 0), ArrowUp: nudge(0, -1), ArrowDown: nudge(0, 1) },
    Enter: () => {
      hand.confirm();
    },
    Backspace: () => {
      hand.takeBack();
    },
    Escape: () => {
      hand.cancel();
    },
  };
}

function listenToKeys(hand: Hand, options: AddEventListenerOptions): void {
  const onKey = (event: KeyboardEvent): void => {
    // The same keys that turn a model, by their place, since Shift changes what they type.
    const key = ["Comma", "Period"].includes(event.code) ? event.code : event.key;
    const busy = `input, textarea, select, [contenteditable]${key === "Enter" ? ", button, a" : ""}`;
    const typing = key !== "Escape" && event.target instanceof Element && event.target.closest(busy);
    const action = keysOf(hand, event)[key];
    if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    swallow(event);
    // The Enter that began the placing may still be held.
    if (!event.repeat || key !== "Enter") action();
  };
  window.addEventListener("keydown", onKey, options);
}

export function listen(hand: Hand, signal: AbortSignal): void {
  const options = { capture: true, passive: false, signal };
  let press: { event: PointerEvent; held: Point; panned: boolean } | null = null;

  const onDown = (event: PointerEvent): void => {
    if (!isOnBoard(event)) return;
    swallow(event);
    press = { event, held: pointerAt(event), panned: false };
    if (event.button === LEFT) hand.point(press.held);
  };
  const onMove = (event: PointerEvent): void => {
    if (press && press.event.button !== LEFT && canvas.stage) {
      // Foundry never saw the press, so the drag that pans the view is done here.
      press.panned ||= Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > SLIP;
      const [{ pivot }, now] = [canvas.stage, pointerAt(event)];
      if (press.panned) canvas.pan({ x: pivot.x + press.held.x - now.x, y: pivot.y + press.held.y - now.y });
    } else if (isOnBoard(event)) hand.point(pointerAt(event));
  };
  const onUp = (event: PointerEvent): void => {
    const ended = press;
    press = null;
    if (!ended || ended.panned || !isOnBoard(event)) return;
    if (ended.event.button === LEFT) hand.confirm();
    else if (ended.event.button === RIGHT) hand.cancel();
  };
  const onWheel = (event: WheelEvent): void => {
    if (!isOnBoard(event) || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    swallow(event);
    // With Shift, some browsers scroll sideways.
    hand.turn(Math.sign(event.deltaY || event.deltaX) * (event.shiftKey ? COARSE : FINE));
  };
  const mute = (event: MouseEvent): void => {
    if (isOnBoard(event)) swallow(event);
  };

  window.addEventListener("pointerdown", onDown, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", onUp, options);
  window.addEventListener("pointercancel", () => (press = null), options);
  window.addEventListener("wheel", onWheel, options);
  for (const type of ["mousedown", "dblclick", "contextmenu"] as const) window.addEventListener(type, mute, options);
  listenToKeys(hand, options);
}
