/** JSON with its keys in order and without the `ignored` ones, so that equal data gives equal text. */
export const canonical = (value: unknown, ignored: readonly string[] = []): string =>
  JSON.stringify(value ?? null, (key, node: unknown) => {
    if (ignored.includes(key)) return undefined;
    if (typeof node !== "object" || node === null || Array.isArray(node)) return node;
    return Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
