/** Turning by keys and by the handle. Foundry itself turns a token by the wheel. */
import { controlledTokens } from "../../documents/find.ts";
import { along, heading } from "../../rules/table/measure.ts";
import { distance } from "../../rules/table/plane.ts";
import { SYSTEM_ID } from "../../system.ts";
import { UltenorToken } from "../token.ts";
import { isOnBoard, pointerAt, swallow, viewedScene, zoom } from "../view.ts";
import { handleOf } from "./marks.ts";

const STEP = 15;
/** However far the view is zoomed out, the handle can be caught within this many pixels of the screen. */
const CATCH = 9;

const normal = (degrees: number): number => ((degrees % 360) + 360) % 360;

const turnable = (): UltenorToken[] =>
  game.paused && !game.user.isGM
    ? []
    : controlledTokens().filter(
        (token): token is UltenorToken => token instanceof UltenorToken && !token.document.locked,
      );

let owed = 0;
let writing = false;

/** Presses that come faster than the server answers add up, and none is lost. */
async function turnSelected(degrees: number): Promise<void> {
  owed += degrees;
  if (writing) return;
  writing = true;
  try {
    while (owed !== 0) {
      const updates = turnable().map(({ id, facing }) => ({ _id: id, rotation: normal(facing + owed) }));
      owed = 0;
      await viewedScene()?.updateEmbeddedDocuments("Token", updates);
    }
  } finally {
    writing = false;
  }
}

export function registerTurningKeys(): void {
  for (const [name, key, sign] of [
    ["turnLeft", "Comma", -1],
    ["turnRight", "Period", 1],
  ] as const) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `ULTENOR.Table.key.${name}`,
      hint: "ULTENOR.Table.key.hint",
      editable: [{ key }],
      reservedModifiers: ["Shift"],
      repeat: true,
      onDown: ({ isShift }) => {
        if (turnable().length === 0) return false;
        void turnSelected(sign * (isShift ? 1 : STEP));
        return true;
      },
    });
  }
}

function handleUnder(event: PointerEvent): UltenorToken | undefined {
  if (!isOnBoard(event)) return undefined;
  const point = pointerAt(event);
  return turnable().find(({ baseSize, center, facing }) => {
    const { ahead, size } = handleOf(baseSize);
    const onKnob = distance(point, along(center, facing, ahead)) <= Math.max(1.3 * size, CATCH / zoom());
    return onKnob && distance(point, center) > baseSize.radius;
  });
}

function show(token: UltenorToken, facing: number | null): void {
  token.turningTo = facing;
  if (!token.destroyed) token.renderFlags.set({ refreshState: true });
}

/** The base follows the pointer on this screen alone, and is saved once, when the handle is let go. */
function followHandle(token: UltenorToken): void {
  const held = new AbortController();
  const options = { capture: true, signal: held.signal };
  const cancel = (): void => {
    held.abort();
    show(token, null);
  };
  const onMove = (event: PointerEvent): void => {
    swallow(event);
    const step = event.shiftKey ? STEP : 1;
    if (token.destroyed) cancel();
    else show(token, normal(Math.round(heading(token.center, pointerAt(event), token.facing) / step) * step));
  };
  const onRelease = async (event: PointerEvent): Promise<void> => {
    swallow(event);
    held.abort();
    try {
      if (token.turningTo !== null && !token.destroyed) await token.document.update({ rotation: token.turningTo });
    } finally {
      show(token, null);
    }
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    swallow(event);
    cancel();
  };
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", (event) => void onRelease(event), options);
  window.addEventListener("keydown", onKey, options);
  window.addEventListener("pointercancel", cancel, options);
  window.addEventListener("blur", cancel, { signal: held.signal });
}

/** The handle lies outside its token, where Foundry would begin to select or to drag another. */
export function listenToHandles(): void {
  const onPress = (event: PointerEvent): void => {
    const token = event.button === 0 && handleUnder(event);
    if (!token) return;
    swallow(event);
    followHandle(token);
  };
  // Not on the window, so that a tool that is waiting for a click there gets it first.
  document.addEventListener("pointerdown", onPress, { capture: true });
}
