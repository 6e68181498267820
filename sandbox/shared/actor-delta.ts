import { applyChanges, type Data, deepClone, objectsEqual } from "./objects.ts";
import { type Source, sourcesIn } from "./protocol.ts";

const COLLECTIONS = ["items", "effects"];

/**
 * An unlinked token's actor: its base actor with the token's differences laid over it. An item or effect in the delta
 * replaces the base's whole, and `{_id, _tombstone: true}` hides it.
 */
export function applyDelta(base: Data, delta: Data): Source {
  const changes = Object.fromEntries(Object.entries(delta).filter(([key]) => !COLLECTIONS.includes(key)));
  const actor = applyChanges(deepClone(base), changes);
  for (const collection of COLLECTIONS) {
    const own = deepClone((delta[collection] ?? []) as Source[]);
    const byId = new Map([...sourcesIn(actor, collection), ...own].map((entry) => [entry._id, entry]));
    actor[collection] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return actor as Source;
}

/** The items and effects that a delta must hold for `actor` to come of `base`. */
export function deltaCollections(base: Data, actor: Data): Data {
  const entries = COLLECTIONS.map((collection) => {
    const [before, after] = [sourcesIn(base, collection), sourcesIn(actor, collection)];
    const changed = after.filter((entry) => !before.some((original) => objectsEqual(original, entry)));
    const removed = before.filter(({ _id }) => !after.some((entry) => entry._id === _id));
    return [collection, [...changed, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))]] as const;
  });
  return Object.fromEntries(entries);
}
