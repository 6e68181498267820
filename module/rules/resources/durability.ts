import { armouredAt, type Landing, WEAR_THRESHOLD } from "../attack/damage.ts";
import { pieceAt } from "../model/figures.ts";
import type { Model, Piece } from "../model/model.ts";
import { type Location, LOCATIONS } from "../terms.ts";

/** House default: what every item's Durabilidade starts at. */
export const FULL_DURABILITY = 10;

/** House defaults: the damage that a point of Durabilidade buys, and the most points that a round may spend. */
export const DEFAULT_STRAIN = { damage: 1, most: 2 };

/** Where a piece of armour is below `full`, the most worn first. Of two worn alike, the one that stops more. */
export const wornLocations = (locations: Piece["locations"], full: number): Location[] =>
  LOCATIONS.filter((location) => locations[location].durability < full).sort(
    (a, b) => locations[a].durability - locations[b].durability || locations[b].rd - locations[a].rd,
  );

/** A shield's bonus, which it loses once any part of it is broken. */
export const blockOf = ({ block, locations }: Pick<Piece, "block" | "locations">): number =>
  Object.values(locations).every(({ durability }) => durability > 0) ? block : 0;

/** A heavy blow costs the weapon, and the piece of armour where it landed, a point each. Null for a lighter one. */
export function wearFrom(
  { damage, location: struck }: Landing,
  target: Model,
  magical: boolean,
): { piece: Piece | null; location: Location } | null {
  const location = armouredAt(struck);
  return damage > WEAR_THRESHOLD ? { piece: pieceAt(target, location, magical), location } : null;
}
