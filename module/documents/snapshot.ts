/** Reads an actor into the plain data that the rules take. */
import { tableFigures } from "../play/table/settings.ts";
import type { Exposure } from "../rules/hazards/exposure.ts";
import { type Carried, isInHand } from "../rules/model/hands.ts";
import { influenced } from "../rules/model/influenced.ts";
import type { Model, Piece } from "../rules/model/model.ts";
import { blockOf } from "../rules/resources/durability.ts";
import { ATTRIBUTES, type Side } from "../rules/terms.ts";
import type { Body, BodyState } from "../rules/wounds/body-state.ts";
import { bodyState } from "../rules/wounds/derive.ts";
import { setting, woundOptions } from "../settings.ts";
import { influencesOn } from "./influences.ts";

/** The facts of an actor's body, without those that the `unseen` cards created. */
export function bodyOf(actor: Actor.Implementation, unseen: ReadonlySet<string> = new Set()): Body {
  const { attributes, absent, primaryHand, resources, vision } = actor.system;
  const seen = ({ system }: { system: { card: string } }): boolean => !unseen.has(system.card);
  return {
    attributes,
    absent: ATTRIBUTES.filter((attribute) => absent[attribute]),
    primaryHand,
    ...(vision.eyeless && { eyeless: true }),
    fadiga: resources.fadiga,
    wounds: actor
      .itemsOf("wound")
      .filter(seen)
      .map((item) => item.system.fact),
    conditions: actor
      .itemsOf("condition")
      .filter(seen)
      .map((item) => item.system.fact),
    deathNeedsConfirmation: actor.type === "character" && setting("confirmDeath"),
  };
}

export const hazardsOn = (actor: Actor.Implementation): Item.OfType<"poison" | "disease">[] => [
  ...actor.itemsOf("poison"),
  ...actor.itemsOf("disease"),
];

export const exposuresOf = (actor: Actor.Implementation): Exposure[] =>
  hazardsOn(actor).flatMap(({ system }) => system.fact ?? []);

/** The hands that an item takes when it is equipped, in `hand` if that is given. */
export function handsFor(item: Item.Implementation, primary: Side, hand?: "primary" | "secondary"): Side[] {
  const secondary = primary === "right" ? "left" : "right";
  if (item.is("armour")) return item.system.block > 0 ? [secondary] : [];
  if (!item.is("weapon") || item.system.hands === 0) return [];
  return item.system.hands === 2
    ? [primary, secondary]
    : [(hand ?? item.system.hand) === "primary" ? primary : secondary];
}

export const carried = (item: Item.Implementation, primary: Side): Carried => ({
  id: item.id ?? "",
  hands: handsFor(item, primary),
});

/** Whether an item is worn or in hand. */
export const isInUse = (item: Item.OfType<"weapon" | "armour">, primary: Side, state: BodyState): boolean =>
  item.system.equipped && isInHand(carried(item, primary), state);

export const pieceOf = ({ id, label, system }: Item.OfType<"armour">): Piece => ({
  ...{ id: id ?? "", ...label },
  ...{ magical: system.magical, block: blockOf(system), locations: system.locations },
});

export function modelOf(
  actor: Actor.Implementation,
  body: Body,
  now: number,
  unseen: ReadonlySet<string> = new Set(),
): Model {
  const { attributes, secondaries, vision, size, primaryHand } = actor.system;
  const taxa = actor.system.taxa ?? tableFigures().taxa;
  const influences = influencesOn(actor, now, unseen);
  const state = influenced(bodyState(body, now, woundOptions()), influences);
  const armour = actor
    .itemsOf("armour")
    .filter((item) => isInUse(item, primaryHand, state))
    .map(pieceOf);
  const modifiers = actor
    .itemsOf("trait")
    .filter(({ system }) => system.activation === "passive")
    .flatMap((item) => item.system.given.map((modifier) => ({ ...item.label, ...modifier })));
  return {
    stats: { ...attributes, ...secondaries, taxa, vision: vision.range },
    size,
    modifiers,
    armour,
    state,
    influences,
  };
}
