/** Status effects only mirror the derived state, for token icons and for other modules. No rule reads them. */
import { findActor } from "../../documents/find.ts";
import { statusEffectData, statusEffectId } from "../../documents/statuses.ts";
import { type ActorWrite, writeToActors } from "../../platform/batch.ts";
import { STATUSES } from "../../rules/wounds/facts.ts";

interface Mirror<Key> {
  all: readonly Key[];
  active: ReadonlySet<Key>;
  id: (key: Key) => string;
  data: (key: Key) => object;
}

/** The writes that leave an actor with the effects of the `active` among `all`, and with none of the others. */
export function effectWrites<Key>(parent: Actor.Implementation, { all, active, id, data }: Mirror<Key>): ActorWrite[] {
  const differing = all.filter((key) => active.has(key) !== parent.effects.has(id(key)));
  if (differing.length === 0) return [];
  const [ended, begun] = [differing.filter((key) => !active.has(key)), differing.filter((key) => active.has(key))];
  return [
    { parent, documentName: "ActiveEffect", action: "delete", ids: ended.map(id) },
    { parent, documentName: "ActiveEffect", action: "create", data: begun.map(data) },
  ];
}

function statusWrites(actor: Actor.Implementation): ActorWrite[] {
  if (!actor.isUltenor) return [];
  const active = new Set(actor.model.state.conditions.map(({ status }) => status));
  return effectWrites(actor, { all: STATUSES, active, id: statusEffectId, data: statusEffectData });
}

/** Give it all the actors at once, so that their writes are batched. */
export const mirrorStatuses = (...actors: Actor.Implementation[]): Promise<void> => writeToActors(actors, statusWrites);

/** Of the actors among these parties and changes. */
export const mirrorStatusesOf = (...named: (object | null)[]): Promise<void> =>
  mirrorStatuses(...named.flatMap((one) => (one && "uuid" in one ? (findActor(String(one.uuid)) ?? []) : [])));
