/** Usar um objeto: an action to take a weapon or a shield in hand, or to handle anything else. */
import { HANDS } from "../../data/item/weapon.ts";
import { handsFor } from "../../documents/snapshot.ts";
import { Refusal } from "../../refusal.ts";
import type { Label } from "../../rules/parts.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { setStored } from "../commit/stored.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { typedChoice } from "../procedures/typed.ts";
import { displacedBy } from "../weapons.ts";

export type Holdable = Item.OfType<"weapon" | "armour">;

export interface Drawing {
  /** The item's id, or "" for something that is on no sheet, such as a lever. */
  item: string;
  label: Label;
  hand: (typeof HANDS)[number];
}

/** The weapons and shields that an actor has. */
export const holdables = (actor: Actor.Implementation): Holdable[] =>
  [...actor.itemsOf("weapon"), ...actor.itemsOf("armour")].filter(
    (item) => handsFor(item, actor.system.primaryHand).length > 0,
  );

function holdable(actor: Actor.Implementation, id: string): Holdable {
  const item = holdables(actor).find((one) => one.id === id);
  if (!item) throw new Refusal("gone.item");
  return item;
}

const setting = ({ uuid }: Holdable, path: string, from: unknown, to: unknown): Change[] =>
  setStored(uuid, from === to ? [] : [{ path: `system.${path}`, from, to }]);

/** Takes an item in hand, and puts away what was there. */
export const drawChanges = (item: Holdable, hand: Drawing["hand"]): Change[] => [
  ...displacedBy(item, hand).flatMap((other) => setting(other, "equipped", true, false)),
  ...setting(item, "equipped", item.system.equipped, true),
  ...(item.is("weapon") ? setting(item, "hand", item.system.hand, hand) : []),
];

export const useObject: Procedure<Drawing, object, null> = {
  kind: "useObject",
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    const { can, dropped } = actor.modelAt(moment).state;
    requireAction(actor, moment);
    if (!can.hold.left && !can.hold.right) forbid(moment, "noHands", { name });
    if (!intent.item) return {};
    const item = holdable(actor, intent.item);
    if (dropped.includes(intent.item)) throw new Refusal("weapon.dropped", { weapon: item.label });
    const hands = handsFor(item, actor.system.primaryHand, typedChoice("hand", intent.hand, HANDS));
    const lost = hands.find((side) => !can.hold[side]);
    if (lost) forbid(moment, `weapon.noHand.${lost}`, { name, weapon: item.label });
    return {};
  },

  plan(played) {
    const [actor, { item, hand }] = [required(played, "actor"), played.intent];
    return { actions: [actor], changes: item ? drawChanges(holdable(actor, item), hand) : [] };
  },
};
