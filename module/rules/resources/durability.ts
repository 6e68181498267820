import type { Piece } from "../model/model.ts";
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
