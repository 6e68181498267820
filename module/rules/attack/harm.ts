import type { Rule } from "../dice/request.ts";
import { modifiersOf, pieceAt } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import type { Part } from "../parts.ts";
import { type DamageType, LOCATIONS, type Side } from "../terms.ts";
import type { Body, WoundOptions } from "../wounds/body-state.ts";
import { accumulation, inflict, type Inflicted, inflictOngoing } from "../wounds/inflict.ts";
import { type Impact, land, type Landing, locationIndex } from "./damage.ts";

/** What turns final damage into wounds. */
export interface Victim {
  at: number;
  primaryHand: Side;
  options: WoundOptions;
  /** Where hits accumulate: the damage already taken this round, in the order of `LOCATIONS`. */
  earlier?: number[];
}

export interface Harm extends Landing, Inflicted {
  /** The damage of an earlier hit that this one was added to. */
  earlier: number;
}

/** More RD than any blow has damage. */
const UNTOUCHED = 999;

const intangibility = ({ influences = [] }: Model): Part[] =>
  influences.flatMap(({ label, intangible }) => (intangible ? [{ reason: "named", ...label, amount: UNTOUCHED }] : []));

/** What stands between a model and this damage. `size` is the RD that being larger gives. */
export const protectionOf = (
  model: Model,
  magical: boolean,
  size: Part[] = [],
): Pick<Impact, "armour" | "toughness"> => ({
  armour: LOCATIONS.map((location) => pieceAt(model, location, magical)?.locations[location].rd ?? 0),
  toughness: magical ? [] : [...size, ...modifiersOf(model, "rd"), ...intangibility(model)],
});

/** A body as it meets damage of this type. */
export function victimFrom(
  { wounds, primaryHand }: Pick<Body, "wounds" | "primaryHand">,
  type: DamageType,
  at: number,
  options: WoundOptions,
): Victim {
  if (!options.accumulate) return { at, primaryHand, options };
  const earlier = LOCATIONS.map(
    (location) => accumulation(wounds, { type, location, damage: 1, at }, options)?.wound.damage ?? 0,
  );
  return { at, primaryHand, options, earlier };
}

/** The ids of the wounds of the earlier hit that this harm was added to, and takes the place of. */
export const replacedBy = (
  { earlier, location, damage }: Harm,
  type: DamageType,
  wounds: Body["wounds"],
  { at, options }: Pick<Victim, "at" | "options">,
): string[] => (earlier > 0 ? (accumulation(wounds, { type, location, damage, at }, options)?.replaces ?? []) : []);

/** The damage of this round's earlier hit that a new one adds to. */
export const earlierDamage = ({ earlier }: Victim, { location, damage }: Landing): number =>
  damage > 0 ? (earlier?.[locationIndex(location)] ?? 0) : 0;

/** From a blow that has connected to its wounds. */
export function* harm(impact: Impact, victim: Victim): Rule<Harm> {
  const landing = yield* land(impact);
  const { location } = landing;
  const { type, magical, organ, ongoing } = impact;
  const { at, primaryHand, options } = victim;
  const earlier = earlierDamage(victim, landing);
  const blow = { type, location, damage: landing.damage + earlier, magical, at, primaryHand, organ };
  if (!ongoing || blow.damage === 0) return { ...landing, ...(yield* inflict(blow, options)), earlier };
  const wound = yield* inflictOngoing(blow);
  return { ...landing, level: wound.level, wounds: [wound], push: 0, earlier };
}
