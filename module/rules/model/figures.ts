/** Every number that is derived from a model, each with its parts. Sheets show these, and attacks are built of them. */
import { statusModifiers } from "../fight/statuses.ts";
import { type Part, significant, type Sum, sum } from "../parts.ts";
import { type Attribute, ATTRIBUTES, type Location, type ModifierTarget, type Secondary } from "../terms.ts";
import type { Model, Modifier, Piece } from "./model.ts";

export type Stat = Attribute | Secondary;

/** House default: what lying down costs, to attack and to defend. */
const PRONE = -2;

const isAttribute = (stat: string): stat is Attribute => ATTRIBUTES.some((attribute) => attribute === stat);

const isTimed = (part: Part): boolean => part.reason === "woundTimed";
const isFadiga = (part: Part): boolean => part.reason === "woundFadiga";

/** What traits, timed modifiers, the statuses of a fight and other influences do to something. */
export const modifiersOf = ({ modifiers, state, influences = [] }: Model, target: ModifierTarget): Part[] =>
  significant(
    ...modifiers.flatMap(({ target: own, ...part }) => (own === target ? [{ reason: "named", ...part }] : [])),
    ...state.penalties[target].filter(isTimed),
    ...statusModifiers(state, target),
    ...influences.map(({ label, modifiers }) => ({ reason: "named", ...label, amount: modifiers?.[target] ?? 0 })),
  );

/** What wounds do to something. For `rolls` that is their levels and stun. */
export const woundPenalties = ({ state }: Model, target: ModifierTarget): Part[] =>
  state.penalties[target].filter((part) => !isTimed(part) && !isFadiga(part));

/** What hampers both attack and defence. */
export const handicaps = ({ state }: Model): Part[] =>
  significant(
    { reason: "prone", amount: state.prone ? PRONE : 0 },
    { reason: "cannotSee", amount: state.lostSenses.sight },
  );

/** What traits and timed modifiers add to the rolls, or to the ranks, of one skill. */
export const skillModifiers = (model: Model, target: "skills" | "ranks", slug: string): Part[] =>
  modifiersOf(model, target).filter(({ only = slug }: Part & Pick<Modifier, "only">) => only === slug);

/** An attribute or a secondary one, which no wound changes. */
export const statValue = (model: Model, stat: Stat): Sum =>
  sum({ reason: stat, amount: model.stats[stat] }, ...modifiersOf(model, stat));

/** What a roll of this stat gains and suffers, besides the stat's value. Wound levels spare the secondary ones. */
export const rollModifiers = (model: Model, stat: Stat): Part[] => [
  ...(isAttribute(stat) ? woundPenalties(model, "rolls") : []),
  ...woundPenalties(model, stat),
  ...model.state.penalties.rolls.filter(isFadiga),
  ...modifiersOf(model, "rolls"),
  ...(stat === "percepcao" ? significant({ reason: "cannotHear", amount: model.state.lostSenses.hearing }) : []),
];

/** What a test of this stat, or of a skill that uses it, sets against the difficulty. */
export const testRating = (model: Model, stat: Stat): Sum =>
  sum(...statValue(model, stat).parts, ...rollModifiers(model, stat));

/** Not a roll, so wounds lower it but Fadiga doesn't. */
export function passiveDefence(model: Model): Sum {
  if (model.state.helpless) return sum({ reason: "helpless", amount: 0 });
  const instead = model.influences?.find(({ passive }) => passive)?.passive;
  if (instead) return sum(...instead);
  return sum(
    ...statValue(model, "agilidade").parts,
    ...woundPenalties(model, "rolls"),
    ...woundPenalties(model, "agilidade"),
    ...modifiersOf(model, "defence"),
    ...handicaps(model),
  );
}

/** The piece that counts on a location: the best that isn't broken there. Only magical armour meets magical damage. */
export function pieceAt({ armour }: Model, location: Location, magical = false): Piece | null {
  const rd = (piece: Piece | null): number => piece?.locations[location].rd ?? 0;
  return armour
    .filter((piece) => piece.locations[location].durability > 0 && (piece.magical || !magical))
    .reduce<Piece | null>((best, piece) => (rd(piece) > rd(best) ? piece : best), null);
}

/** RD against mundane damage from a foe of the same size. */
export function rdAt(model: Model, location: Location): Sum {
  const piece = pieceAt(model, location);
  const worn = piece
    ? { reason: "named", name: piece.name, slug: piece.slug, amount: piece.locations[location].rd }
    : { reason: "noArmour", amount: 0 };
  return sum(worn, ...modifiersOf(model, "rd"));
}

/** Taxa or the range of vision, in cm. */
export function distance(model: Model, stat: "taxa" | "vision"): Sum {
  const { total, parts } = sum(
    { reason: stat, amount: model.stats[stat] },
    ...modifiersOf(model, stat),
    ...woundPenalties(model, stat),
  );
  const able = stat === "taxa" ? model.state.can.walk : model.state.can.see;
  const lost = stat === "taxa" ? "cannotWalk" : "cannotSee";
  return sum(...parts, able ? { reason: "floor", amount: Math.max(0, -total) } : { reason: lost, amount: 0 - total });
}

/** House default: Reflexos is added to the initiative dice. */
export const initiativeBonus = (model: Model): Sum =>
  sum(...statValue(model, "reflexos").parts, ...modifiersOf(model, "initiative"));
