import { type Change, type FieldChange, storedValue } from "./changes.ts";

/**
 * The change to a document's stored fields, given one between their prepared values, which a module's effect may have
 * altered. A relative number moves by the same difference, so the effect's share is never stored. It stops at 0, unless
 * its path is among the `signed`.
 */
export function setStored(uuid: string, prepared: readonly FieldChange[], signed: readonly string[] = []): Change[] {
  const fields = prepared.map((field) => {
    const from = storedValue(uuid, field.path);
    if (!field.relative || typeof from !== "number") return { ...field, from };
    const least = signed.includes(field.path) ? -Infinity : 0;
    return { ...field, from, to: Math.max(least, from + Number(field.to) - Number(field.from)) };
  });
  return fields.length > 0 ? [{ op: "set", uuid, fields }] : [];
}
