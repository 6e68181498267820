import { closest } from "../applications/dom.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import { canvas } from "./canvas.ts";
import { cancelGesture, toggleTarget } from "./pointer.ts";
import { closeHud } from "./token-hud.ts";
import { nudgeSelected, undoLast } from "./token-keys.ts";
import { tokenLayer } from "./token-layer.ts";

function deleteSelected(): void {
  const ids = tokenLayer.controlled.map(({ id }) => id);
  if (game.user.isGM && ids.length > 0) void attempt(() => canvas.scene?.deleteEmbeddedDocuments("Token", ids));
}

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  t(event) {
    if (tokenLayer.hover) toggleTarget(tokenLayer.hover, event);
    else if (!event.shiftKey) tokenLayer.setTargets([]);
  },
  delete: deleteSelected,
  backspace: deleteSelected,
  escape() {
    if (!cancelGesture()) closeHud();
  },
};

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, textarea, select, [contenteditable], dialog")) return;
  if (game.keybindings._dispatch(event, game.user.isGM) || event.type === "keyup") return;
  if (event.code === "KeyZ" && (event.ctrlKey || event.metaKey)) undoLast();
  if (!canvas.ready || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow && !event.defaultPrevented) nudgeSelected(...arrow);
  KEYS[event.key.toLowerCase()]?.(event);
}

export function listenToKeyboard(): void {
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
}
