import { findItem } from "../../documents/find.ts";
import type { Card } from "../../play/cards/card.ts";
import type { FieldChange } from "../../play/commit/changes.ts";
import { entryFor } from "../../play/commit/ledger.ts";

export interface ChangedItem {
  actor: Actor.Implementation;
  item: Item.Implementation;
  fields: FieldChange[];
}

/** Whether the card itself names this actor: as one of its two parties, or among those under its template. */
export function names({ actor, target, message }: Card, uuid: string): boolean {
  const { scene, struck } = message.system.intent;
  const tokens = typeof scene === "string" ? game.scenes.get(scene)?.tokens : undefined;
  const under = Array.isArray(struck) ? struck.map((id) => tokens?.get(String(id))?.actor) : [];
  return [actor, target, ...under].some((party) => party?.uuid === uuid);
}

/** The items that a card altered as it was applied. Only a GM is told of a model that the card doesn't name. */
export const changedItems = (card: Card): ChangedItem[] =>
  (entryFor(card.id)?.changes ?? []).flatMap((change) => {
    const item = change.op === "set" ? findItem(change.uuid) : null;
    if (change.op !== "set" || !item?.actor || !(game.user.isGM || names(card, item.actor.uuid))) return [];
    return [{ actor: item.actor, item, fields: change.fields }];
  });
