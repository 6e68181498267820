import { Hooks } from "../core/hooks.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import { canvas } from "./canvas.ts";
import { handOptions } from "./token-drag.ts";
import { tokenLayer } from "./token-layer.ts";

/** Moves the selected tokens by one grid size. */
export function nudgeSelected(dx: number, dy: number): void {
  const step = canvas.grid?.size ?? 0;
  for (const { document } of tokenLayer.controlled) {
    const to = { x: document.x + dx * step, y: document.y + dy * step };
    void attempt(() => document.move(to, handOptions(document, "keyboard")));
  }
}

const UNDOABLE = ["x", "y", "elevation", "rotation"];
const history: { token: TokenDocument; before: Record<string, unknown> }[] = [];

/** Ctrl+Z takes back this user's own last update to a token's place, whether a hand or a script made it. */
export function undoLast(): void {
  const last = history.pop();
  if (last?.token.object) void attempt(() => last.token.update(last.before, { method: "undo" }));
}

export function keepHistory(): void {
  const places = new WeakMap<TokenDocument, Record<string, unknown>>();
  Hooks.on("preUpdateToken", (token: TokenDocument) => {
    places.set(token, Object.fromEntries(UNDOABLE.map((key) => [key, token._source[key]])));
  });
  Hooks.on("updateToken", (token: TokenDocument, changes: object, { method }: { method?: string }, userId: string) => {
    const before = places.get(token);
    if (before && userId === game.userId && method !== "undo" && UNDOABLE.some((key) => key in changes)) {
      history.push({ token, before });
    }
  });
}
