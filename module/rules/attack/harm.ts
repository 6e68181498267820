import type { Rule } from "../dice/request.ts";
import { modifiersOf, pieceAt } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import type { Part } from "../parts.ts";
import { LOCATIONS, type Side } from "../terms.ts";
import type { WoundOptions } from "../wounds/body-state.ts";
import { inflict, type Inflicted, inflictOngoing } from "../wounds/inflict.ts";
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
