/** What an actor can strike and block with. */
import { SKILLS } from "../data/item/skill.ts";
import { allActors } from "../documents/find.ts";
import { handsFor, isInUse } from "../documents/snapshot.ts";
import { Refusal } from "../refusal.ts";
import { type Arms, type Learnt, type Skill, skillIn, UNARMED, UNTRAINED } from "../rules/attack/arms.ts";
import type { Rank } from "../rules/terms.ts";
import { lodgedIndex } from "../rules/wounds/inflict.ts";
import { rolledRank } from "../settings.ts";
import { briefly } from "../soon.ts";
import { type Moment, now } from "./moment.ts";
import { whyEmpty } from "./supplies.ts";

export type Weapon = Item.OfType<"weapon">;

/** `weapon` is null for the unarmed blow. */
export function armsOf(weapon: Weapon | null): Arms {
  if (!weapon) return UNARMED;
  const { damage, type, magical, potencia } = weapon.system;
  return { weapon: weapon.label, damage, type, magical, potencia };
}

export function learntBy(actor: Actor.Implementation, slug: string): Learnt | null {
  const skill = actor.skill(slug)?.system;
  return skill ? { slug, attribute: skill.attribute, rank: skill.rank as Rank } : null;
}

/** An actor's skill as the rules roll it; untrained, if the actor lacks it. */
export function skillOf(actor: Actor.Implementation, slug: string, model = actor.model): Skill {
  const learnt = learntBy(actor, slug);
  return learnt ? skillIn(model, learnt, rolledRank(5)) : UNTRAINED;
}

export const skillSlugOf = (weapon: Weapon | null): string => weapon?.system.skill ?? SKILLS.unarmed;

export function requireSkill(actor: Actor.Implementation, slug: string): Item.OfType<"skill"> {
  const skill = actor.skill(slug);
  if (!skill) throw new Refusal("missingSkill", { name: actor.party, skill: { name: slug, slug } });
  return skill;
}

/** A sheet or the bar asks about each weapon in turn, and one walk through the world serves them all. */
const lodgingWounds = briefly(() =>
  allActors()
    .filter(
      (actor) =>
        actor.isUltenor && actor.body.wounds.some(({ effects }) => effects.some(({ kind }) => kind === "lodged")),
    )
    .flatMap((actor) => actor.itemsOf("wound")),
);

/** The wound that a weapon is stuck in. The weapon doesn't record it, so that undoing the wound frees it. */
export function lodgedIn(weapon: Weapon, { at, unseen }: Moment = now(null)): Item.OfType<"wound"> | undefined {
  return lodgingWounds().find(
    ({ system: { card, fact } }) =>
      !unseen.has(card) && fact.effects[lodgedIndex(fact, at)]?.items.includes(weapon.uuid),
  );
}

/** Why a weapon can't strike, or null. With no `moment` it goes by the actor as prepared, which a long list can afford. */
export function whyUnusable(weapon: Weapon, moment?: Moment): Refusal | null {
  const { actor, system } = weapon;
  if (!actor) return new Refusal("weapon.unowned", { weapon: weapon.label });
  const refusal = (key: string): Refusal => new Refusal(`weapon.${key}`, { name: actor.party, weapon: weapon.label });
  if (system.hands > 0) {
    const { can, dropped } = (moment ? actor.modelAt(moment) : actor.model).state;
    if (system.durability.value === 0) return refusal("broken");
    if (dropped.includes(weapon.id ?? "")) return refusal("dropped");
    if (lodgedIn(weapon, moment)) return refusal("lodged");
    if (!system.equipped) return refusal("stowed");
    const lost = handsFor(weapon, actor.system.primaryHand).find((side) => !can.hold[side]);
    if (lost) return refusal(`noHand.${lost}`);
  }
  const empty = whyEmpty(weapon);
  if (empty) return empty;
  if (!system.skill || actor.skill(system.skill)) return null;
  const known = game.i18n.has(`ULTENOR.Name.${system.skill}`);
  const skill = { name: system.skill, slug: system.skill };
  return new Refusal(`weapon.${known ? "missingSkill" : "unknownSkill"}`, {
    name: actor.party,
    weapon: weapon.label,
    skill,
  });
}

/** The weapons and shields in an actor's hands. */
export function heldBy(actor: Actor.Implementation, moment: Moment): Item.OfType<"weapon" | "armour">[] {
  const { state } = actor.modelAt(moment);
  const { primaryHand } = actor.system;
  return [...actor.itemsOf("weapon"), ...actor.itemsOf("armour")].filter(
    (item) => handsFor(item, primaryHand).length > 0 && isInUse(item, primaryHand, state),
  );
}

/** What is equipped in the hands that an item needs. */
export function displacedBy(
  item: Item.OfType<"weapon" | "armour">,
  hand?: "primary" | "secondary",
): Item.OfType<"weapon" | "armour">[] {
  const { actor } = item;
  if (!actor) return [];
  const { primaryHand } = actor.system;
  const needed = handsFor(item, primaryHand, hand);
  return [...actor.itemsOf("weapon"), ...actor.itemsOf("armour")]
    .filter((other) => other.id !== item.id && other.system.equipped)
    .filter((other) => handsFor(other, primaryHand).some((side) => needed.includes(side)));
}

/** Equips or puts away an item. Whatever is in the hands that it needs is put away. */
export async function equip(
  item: Item.OfType<"weapon" | "armour">,
  on: boolean,
  hand?: "primary" | "secondary",
): Promise<void> {
  const { actor } = item;
  const system = { equipped: on, ...(hand && item.is("weapon") && { hand }) };
  if (!actor) {
    await item.update({ system });
    return;
  }
  const { primaryHand } = actor.system;
  const needed = on ? handsFor(item, primaryHand, hand) : [];
  const lost = needed.find((side) => !actor.model.state.can.hold[side]);
  if (lost) throw new Refusal(`weapon.noHand.${lost}`, { name: actor.party, weapon: item.label });
  const displaced = (on ? displacedBy(item, hand) : []).map((other) => ({
    _id: other.id,
    system: { equipped: false },
  }));
  await actor.updateEmbeddedDocuments("Item", [...displaced, { _id: item.id, system }]);
}
