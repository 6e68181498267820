import type { Change } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { endHold, type Hold, holdsOf } from "./links.ts";

const HOLD_STATUSES: readonly (string | null)[] = ["held", "holding", "strangled"];

const deletes = (change: Change, uuid: string): boolean =>
  change.op === "delete" && change.items.some(({ _id }) => `${change.uuid}.Item.${_id}` === uuid);

const sets = (change: Change, uuid: string, path: string): boolean =>
  change.op === "set" && change.uuid === uuid && change.fields.some((field) => field.path === path);

function ends(change: Change, { actor, fact }: Hold): boolean {
  const uuid = `${actor.uuid}.Item.${fact.id}`;
  const stamped = fact.effects.some(
    ({ subject }, index) => HOLD_STATUSES.includes(subject) && sets(change, uuid, `system.effects.${index}.endedAt`),
  );
  return stamped || deletes(change, uuid);
}

/** A card that ends one side of a hold, as a GM's does from the token HUD or the sheet, ends the rest of it too. */
export function endOtherSides({ target, moment, plan: { changes: own } }: Ridden): Change[] {
  return holdsOf(target, moment)
    .filter((hold) => own.some((change) => ends(change, hold)))
    .flatMap((hold) => endHold(hold, moment.at))
    .flatMap((change) => {
      if (change.op !== "set" || own.some((other) => deletes(other, change.uuid))) return [];
      const fields = change.fields.filter(({ path }) => !own.some((other) => sets(other, change.uuid, path)));
      return fields.length > 0 ? [{ ...change, fields }] : [];
    });
}
