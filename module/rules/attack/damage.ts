import { die, type Rule } from "../dice/request.ts";
import { negated, type Part, type Sum, sum, theirs } from "../parts.ts";
import { type DamageType, isLocated, type Location, LOCATIONS } from "../terms.ts";
import type { Organ } from "../wounds/facts.ts";

/** A blow that has connected, before anyone knows where. */
export interface Impact {
  damage: Part[];
  type: DamageType;
  magical: boolean;
  potencia: number;
  /** The RD of the armour that counts against this damage, in the order of `LOCATIONS`. */
  armour: number[];
  /** RD that is not armour's, such as size gives. Potência doesn't touch it. */
  toughness: Part[];
  /** Set when the location is chosen and not rolled. */
  location?: Location;
  /** Set when the GM picks the organ, should the wound call for one. */
  organ?: Organ;
  /** Whether it is Dano Contínuo, which has a table of its own. */
  ongoing?: boolean;
}

export interface Landing {
  /** Null for the whole body. */
  location: Location | null;
  /** The damage less the RD; its total may be below 0. */
  sum: Sum;
  /** The Dano Final: what is read on the wound table. */
  damage: number;
}

/** Final damage above this wears the weapon and the armour that it struck. */
export const WEAR_THRESHOLD = 12;

/** The armour that meets whole-body damage is the torso's. */
export const armouredAt = (location: Location | null): Location => location ?? "torso";

export const locationIndex = (location: Location | null): number => LOCATIONS.indexOf(armouredAt(location));

/** Finds where the blow lands, and how much of it gets through. */
export function* land(impact: Impact): Rule<Landing> {
  const location = isLocated(impact.type)
    ? (impact.location ?? LOCATIONS[(yield* die(6, "location")) - 1] ?? null)
    : null;
  const armour = impact.armour[locationIndex(location)] ?? 0;
  const through = sum(
    ...impact.damage,
    { reason: "armour", amount: 0 - armour },
    { reason: "potencia", amount: Math.min(impact.potencia, armour) },
    ...theirs(negated(impact.toughness)),
  );
  return { location, sum: through, damage: Math.max(0, through.total) };
}
