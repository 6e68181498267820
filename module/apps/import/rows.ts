/** Between a spreadsheet's rows and stored documents. */
import { LOCATIONS } from "../../rules/terms.ts";
import { AMOUNTS } from "./cells.ts";
import { absenceOf, COLUMNS, type Kind, type Listed, type ListType, type Row, type Value } from "./formats.ts";
import type { Stored } from "./places.ts";
import { exportedColumns } from "./write.ts";

/** Columns name only fields that hold a `Value`. */
export const storedAt = (document: Stored, path: string): Value =>
  // The typings can't follow a path; each column's is a plain value.
  foundry.utils.getProperty(document._source, `system.${path}`) as Value;

const htmlOf = (text: string): string =>
  text && `<p>${foundry.utils.escapeHTML(text).replaceAll("\n\n", "</p><p>").replaceAll("\n", "<br>")}</p>`;

function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const element of body.querySelectorAll("br, li, tr")) element.after("\n");
  for (const element of body.querySelectorAll("p, h1, h2, h3, h4, h5, h6")) element.after("\n\n");
  return body.textContent.trim();
}

/** What it has in hand comes first, since that is what an import equips. */
export function inListOrder(actor: Actor.Implementation, type: ListType): Item.Implementation[] {
  const inUse = (item: Stored) => Number(storedAt(item, "equipped") ?? false);
  return actor.itemsOf(type).sort((a, b) => inUse(b) - inUse(a));
}

function listOf(actor: Actor.Implementation, type: ListType): Listed[] {
  const path = AMOUNTS[type];
  return inListOrder(actor, type).map((item) => {
    const amount = path ? Number(storedAt(item, path)) : null;
    return { name: item.name, amount: amount === (type === "skill" ? 0 : 1) ? null : amount };
  });
}

export function rowOf(document: Stored, kind: Kind): Row {
  const values: Row["values"] = {};
  for (const column of exportedColumns(kind)) {
    const { path, list, prose } = column;
    const stored = list && document instanceof Actor ? listOf(document, list) : storedAt(document, path);
    values[path] = prose && typeof stored === "string" ? textOf(stored) : stored;
    const absence = absenceOf(column);
    if (absence) values[absence] = storedAt(document, absence);
  }
  return { name: document.name, values };
}

/** What a new full Durabilidade also sets. */
const WHOLE: Record<string, string[]> = {
  "durability.max": ["durability.value"],
  maxDurability: LOCATIONS.map((location) => `locations.${location}.durability`),
};

/**
 * A row's fields, by their paths under `system`. Given `old`, only those that differ from it, so that wear and the
 * formatting of a description outlive an import that doesn't change them.
 */
export function fieldsOf({ values }: Row, kind: Kind, old?: Row): Record<string, Value> {
  const fields: Record<string, Value> = {};
  for (const [path, value] of Object.entries(values)) {
    if (Array.isArray(value) || value === old?.values[path]) continue;
    const isProse = typeof value === "string" && COLUMNS[kind].some((column) => column.path === path && column.prose);
    for (const each of [path, ...(WHOLE[path] ?? [])]) fields[each] = isProse ? htmlOf(value) : value;
  }
  return fields;
}
