/** What a model has in its hands, as the manoeuvres ask. */
import { handsFor } from "../../documents/snapshot.ts";
import type { GRANTS } from "../../data/item/trait.ts";
import type { Moment } from "../moment.ts";
import { heldBy, type Weapon } from "../weapons.ts";

/** The one-handed weapon in a hand. */
export const weaponIn = (
  actor: Actor.Implementation,
  hand: "primary" | "secondary",
  moment: Moment,
): Weapon | undefined =>
  heldBy(actor, moment).find(
    (item): item is Weapon => item.is("weapon") && item.system.hands === 1 && item.system.hand === hand,
  );

/** Whether the hand that doesn't hold this weapon is whole and empty. */
export function isOtherHandFree(actor: Actor.Implementation, weapon: Weapon, moment: Moment): boolean {
  const { primaryHand } = actor.system;
  const other = handsFor(weapon, primaryHand).includes("left") ? "right" : "left";
  const taken = heldBy(actor, moment).some((item) => handsFor(item, primaryHand).includes(other));
  return actor.modelAt(moment).state.can.hold[other] && !taken;
}

export const isGranted = (actor: Actor.Implementation, manoeuvre: (typeof GRANTS)[number]): boolean =>
  actor.itemsOf("trait").some(({ system }) => system.grants === manoeuvre);

/** The weapons that are equipped or part of the body, the primary hand's first. A broken or fallen one is among them. */
export const readyWeapons = (actor: Actor.Implementation): Weapon[] => {
  const order = ({ system: { hands, hand } }: Weapon): number =>
    hands === 0 ? 2 : Number(hands === 1 && hand !== "primary");
  return actor
    .itemsOf("weapon")
    .filter(({ system }) => system.equipped || system.hands === 0)
    .sort((a, b) => order(a) - order(b) || a.sort - b.sort);
};
