import { viewedLevel } from "../platform/areas.ts";
import { levelOf } from "../platform/levels.ts";
import { centreOf } from "../play/table/bases.ts";
import { orWarn } from "../refusal.ts";
import { distance } from "../rules/table/plane.ts";

/** `take` gets each item that is dropped on the map, with the topmost token there. A refusal becomes a warning. */
export function onItemDropped(
  take: (item: Item.Implementation, token: TokenDocument.Implementation | undefined) => unknown,
): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const { type, uuid } = data as { type?: unknown; uuid?: unknown }; // Anything can be dropped.
    if (type !== "Item" || typeof uuid !== "string") return;
    void orWarn(async () => {
      const item: unknown = await fromUuid(uuid as never); // The typings want a uuid that they can read.
      const token = canvas.scene?.tokens.contents.findLast(
        (one) => levelOf(one) === viewedLevel() && distance(centreOf(one), data) <= one.getSize().width / 2,
      );
      // `instanceof` leaves the item's type as `any`.
      if (item instanceof CONFIG.Item.documentClass) await take(item as Item.Implementation, token);
    });
  });
}
