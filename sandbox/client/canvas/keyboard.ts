import { closest } from "../applications/dom.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import { canvas } from "./canvas.ts";
import { cancelGesture, toggleTarget } from "./pointer.ts";
import { closeHud } from "./token-hud.ts";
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

function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, textarea, select, [contenteditable], dialog")) return;
  if (game.keybindings._dispatch(event, game.user.isGM) || event.type === "keyup") return;
  if (!canvas.ready || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  KEYS[event.key.toLowerCase()]?.(event);
}

export function listenToKeyboard(): void {
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
}
