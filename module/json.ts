/** JSON with its keys in order and without the `ignored` ones, so that equal data gives equal text. */
export const canonical = (value: unknown, ignored: readonly string[] = []): string =>
  JSON.stringify(value ?? null, (key, node: unknown) => {
    if (ignored.includes(key)) return undefined;
    if (typeof node !== "object" || node === null || Array.isArray(node)) return node;
    return Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** Parsed JSON holds a long string, such as a uuid, once for each mention. This leaves one copy of each, in place. */
export function withSharedStrings<Data extends object>(data: Data, known = new Map<string, string>()): Data {
  for (const [key, value] of Object.entries(data) as [string, unknown][]) {
    if (value && typeof value === "object") withSharedStrings(value, known);
    else if (typeof value !== "string") continue;
    else if (known.has(value)) Reflect.set(data, key, known.get(value));
    else known.set(value, value);
  }
  return data;
}
