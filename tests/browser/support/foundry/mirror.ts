import { type DocumentName, KINDS } from "../../../../sandbox/shared/document-kinds.ts";
import { isPlain } from "../../../../sandbox/shared/objects.ts";
import type { Source, WorldData } from "../../../../sandbox/shared/protocol.ts";

/** A document of the world or of one of its compendia, as a page now has it. Null once it is deleted. */
export interface Holder {
  documentName: DocumentName;
  id: string;
  pack: string | null;
  source: Source | null;
}

/** Gives `now`'s values in `old`'s objects, since a test may be holding a token that it seeded. */
function refreshed(old, now) {
  if (Array.isArray(old) && Array.isArray(now)) {
    const earlier = (entry) => entry?._id && old.find((one) => one?._id === entry._id);
    old.splice(0, old.length, ...now.map((entry) => refreshed(earlier(entry), entry)));
    return old;
  }
  if (!isPlain(old) || !isPlain(now)) return now;
  for (const key of Object.keys(old)) if (!(key in now)) delete old[key];
  for (const [key, value] of Object.entries(now)) old[key] = refreshed(old[key], value);
  return old;
}

/** Keeps `table.world` in step with Foundry, whose own files are locked while it runs. */
export function mirror(world: WorldData, { documentName, id, pack, source }: Holder) {
  const root = pack ? world.packs?.find(({ _id }) => `world.${_id}` === pack)?.contents : world;
  if (!root) return;
  const members = (root[KINDS[documentName].collection] ??= []);
  const index = members.findIndex(({ _id }) => _id === id);
  if (index < 0) members.push(...(source ? [source] : []));
  else if (source) refreshed(members[index], source);
  else members.splice(index, 1);
}
