import { type Location, LOCATIONS } from "../terms.ts";

/** House defaults: the damage that a point of Durabilidade buys, and the most points that a round may spend. */
export const DEFAULT_STRAIN = { damage: 1, most: 2 };

/** House default: mending a piece of armour restores the location that is most worn. Null if none is. */
export function mostWorn(
  locations: Record<Location, { rd: number; durability: number }>,
  full: number,
): Location | null {
  // Of two that are worn alike, the one that stops more comes first.
  const worn = LOCATIONS.filter((location) => locations[location].durability < full).sort(
    (a, b) => locations[a].durability - locations[b].durability || locations[b].rd - locations[a].rd,
  );
  return worn[0] ?? null;
}
