import { Hooks } from "../core/hooks.ts";
import { Actor } from "../documents/actor.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import { TextEditor } from "../text/index.ts";
import { canvas } from "./canvas.ts";
import type { Point } from "./pixi.ts";
import { settle } from "./placement.ts";
import { view } from "./surface.ts";
import { toScene } from "./viewport.ts";

/** Creates a token centred on the drop, hidden if Alt is held. An actor from a compendium is imported first. */
async function dropActor(data: Point & Record<string, unknown>, event: DragEvent): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  if (!game.user.isGM) throw new Error(game.i18n.localize("SANDBOX.Canvas.GmCreatesTokens"));
  const dropped = await Actor.fromDropData({ uuid: String(data.uuid) });
  const actor = dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped)) : dropped;
  if (!actor) return;
  const token = await actor.getTokenDocument(event.altKey ? { hidden: true } : {}, { parent: scene });
  const size = token.getSize();
  const corner = settle({ x: data.x - size.width / 2, y: data.y - size.height / 2 }, size, event.shiftKey);
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
}

export function listenToDrops(): void {
  view.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    const carried = TextEditor.implementation.getDragEventData(event);
    if (!canvas.ready || !carried.type) return;
    const data = { ...carried, ...toScene(event) };
    if (Hooks.call("dropCanvasData", canvas, data, event) && carried.type === "Actor")
      void attempt(() => dropActor(data, event));
  });
}
