/** The folders inside a pack. */
import { stableId } from "../../module/ids.ts";
import { SYSTEM_ID } from "../../module/system.ts";
import manifest from "../../system.json" with { type: "json" };
import type { Data } from "./packs-schemas.ts";
import type { Pack } from "./packs-sources.ts";

// Foundry refuses a document stamped with a build newer than its own.
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: SYSTEM_ID,
  systemVersion: manifest.version,
};

export const folderId = (pack: Pack, key: string): string => stableId("folder", pack.name, key);

/** With a `label`, a string's key, each reader is shown that string in place of the name. */
export function folderDocument(pack: Pack, key: string, name: string, label?: string): Data {
  const _id = folderId(pack, key);
  const flags = label ? { [SYSTEM_ID]: { label } } : {};
  return { _id, _key: `!folders!${_id}`, name, type: pack.type, folder: null, sorting: "a", flags, _stats: STATS };
}
