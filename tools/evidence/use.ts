/** One place where the system relies on something of Foundry's. */
export interface Use {
  name: string;
  /** A path from the repository's root, with a line number where there is one. */
  where: string;
}

/** The places of each name, with the names in a fixed order. */
export function byName(uses: readonly Use[]): Map<string, string[]> {
  const places = new Map(uses.map(({ name }) => [name, new Set<string>()]));
  for (const { name, where } of uses) places.get(name)?.add(where);
  return new Map([...places.keys()].sort().map((name) => [name, [...(places.get(name) ?? [])]]));
}
