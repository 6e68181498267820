import { Hooks } from "../core/hooks.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas } from "./canvas.ts";
import { FLAG_OF_FIELD } from "./token-flags.ts";
import { addToken, forget, objectOf, removeToken, tokenLayer } from "./token-layer.ts";

function onUpdateToken(document: TokenDocument, changes: { texture?: { src?: unknown } }): void {
  const token = objectOf(document);
  if (!token) return;
  const flags = Object.keys(changes).flatMap((field) => FLAG_OF_FIELD[field] ?? []);
  if (changes.texture?.src !== undefined) flags.push("redraw");
  token.renderFlags.set(Object.fromEntries(flags.map((flag) => [flag, true])));
  if (!token.isVisible) forget(token);
}

/** A change to a world actor also reaches the unlinked tokens that are based on it. */
function onActorChange(actor: unknown): void {
  for (const token of tokenLayer.placeables) {
    if (token.actor !== actor && token.document.baseActor !== actor) continue;
    token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    if (!token.isOwner) token.release();
  }
}

/**
 * Keeps the tokens in step with their documents. An actor's own update and a change to its effects redraw its tokens'
 * effects. That a change to its items does too is unconfirmed, so here it doesn't; nor does the passing of time.
 */
export function followTokenDocuments(): void {
  Hooks.on("createToken", (document: TokenDocument) => {
    if (document.parent === canvas.scene) addToken(document).catch(reportError);
  });
  Hooks.on("updateToken", onUpdateToken);
  Hooks.on("deleteToken", (document: TokenDocument) => {
    const token = objectOf(document);
    if (token) removeToken(token);
  });
  Hooks.on("updateActor", onActorChange);
  for (const event of ["create", "update", "delete"]) {
    Hooks.on(`${event}ActiveEffect`, (effect: ActiveEffect) => {
      if (effect.parent) onActorChange(effect.parent);
    });
  }
}
