import { type Change, type FieldChange, storedValue } from "./changes.ts";

/**
 * The change to a document's stored fields, given one between their prepared values, which a module's effect may have
 * altered. A relative number moves by the same difference, so the effect's share is never stored.
 */
export function setStored(uuid: string, prepared: readonly FieldChange[]): Change[] {
  const fields = prepared.map((field) => {
    const from = storedValue(uuid, field.path);
    const moves = field.relative && typeof from === "number";
    return { ...field, from, to: moves ? from + Number(field.to) - Number(field.from) : field.to };
  });
  return fields.length > 0 ? [{ op: "set", uuid, fields }] : [];
}
