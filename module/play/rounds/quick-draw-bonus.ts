import { QUICK_DRAW } from "../../rules/fight/statuses.ts";
import { isRunning } from "../../rules/wounds/course.ts";
import { makeChanges } from "../commit/changes.ts";
import { entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { combatantOf } from "./quick-draw.ts";

/** The bonus is part of a roll that comes after the card, so the card's own undo can't take it back. */
function shiftInitiative(item: Item.Implementation, by: number): void {
  if (!item.is("condition") || !item.actor) return;
  const effect = item.system.fact.effects.find(({ subject }) => subject === "quickDraw");
  const combatant = effect && combatantOf(item.actor);
  if (!effect || typeof combatant?.initiative !== "number") return;
  const entry = entryFor(item.system.card);
  // Only its own card's commit or undo counts: not deleting the fact by hand, nor taking that back.
  const byItsCard = by < 0 ? entry?.state === "undone" : entry?.state !== "applied" || entry.pending;
  if (!item.system.card || !byItsCard) return;
  const ofThisFight = entry?.round.startsWith(`${combatant.parent.id}/`);
  if (!ofThisFight && !isRunning(effect, null, game.time.worldTime)) return;
  const fields = [{ path: "initiative", from: combatant.initiative, to: combatant.initiative + by }];
  void enqueue(() => makeChanges([{ op: "set", uuid: combatant.uuid, fields }]));
}

/** An initiative that is rolled already loses the bonus when a quick draw is undone, and gains that of a late one. */
export function keepInitiativeInStep(): void {
  Hooks.on("createItem", (item) => {
    shiftInitiative(item, QUICK_DRAW);
  });
  Hooks.on("deleteItem", (item) => {
    shiftInitiative(item, -QUICK_DRAW);
  });
}
