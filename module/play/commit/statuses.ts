/** Status effects only mirror the derived state, for token icons and for other modules. No rule reads them. */
import { findActor } from "../../documents/find.ts";
import { statusEffectData, statusEffectId } from "../../documents/statuses.ts";
import { type ActorWrite, writeToActors } from "../../platform/batch.ts";
import { STATUSES } from "../../rules/wounds/facts.ts";

function effectWrites(parent: Actor.Implementation): ActorWrite[] {
  if (!parent.isUltenor) return [];
  const active = new Set(parent.model.state.conditions.map(({ status }) => status));
  const differing = STATUSES.filter((status) => active.has(status) !== parent.effects.has(statusEffectId(status)));
  // The actor may have been deleted while this waited in the queue.
  if (differing.length === 0 || !findActor(parent.uuid)) return [];
  const ids = differing.filter((status) => !active.has(status)).map(statusEffectId);
  const data = differing.filter((status) => active.has(status)).map(statusEffectData);
  return [
    { parent, documentName: "ActiveEffect", action: "delete", ids },
    { parent, documentName: "ActiveEffect", action: "create", data },
  ];
}

/** Give it all the actors at once, so that their writes are batched. */
export const mirrorStatuses = (...actors: Actor.Implementation[]): Promise<void> => writeToActors(actors, effectWrites);

/** Of the actors among these parties and changes. */
export const mirrorStatusesOf = (...named: (object | null)[]): Promise<void> =>
  mirrorStatuses(...named.flatMap((one) => (one && "uuid" in one ? (findActor(String(one.uuid)) ?? []) : [])));
