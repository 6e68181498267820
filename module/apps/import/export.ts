import { words } from "../../fold.ts";
import { byName, t } from "../../i18n.ts";
import type { Kind } from "./formats.ts";
import { documentsIn, loadContext } from "./places.ts";
import { rowOf } from "./rows.ts";
import { writeSheet } from "./write.ts";

/** Downloads what a place holds of a kind. Where it holds none, the file is the header alone. */
export async function exportSheet(kind: Kind, place: string): Promise<void> {
  const rows = (await documentsIn(place, kind)).map((stored) => rowOf(stored, kind));
  rows.sort(byName);
  const href = URL.createObjectURL(new Blob([writeSheet(rows, kind, await loadContext())], { type: "text/csv" }));
  const download = `ultenor-${words(t(`Import.list.${kind}`))}.csv`;
  // An event that doesn't bubble escapes Foundry's handling of links.
  Object.assign(document.createElement("a"), { href, download }).dispatchEvent(new MouseEvent("click"));
  URL.revokeObjectURL(href);
}
