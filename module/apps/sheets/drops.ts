import { isHazard } from "../../documents/hazards.ts";
import { exposeTo } from "../../play/hazards/exposing.ts";
import { Refusal } from "../../refusal.ts";
import { knownItems } from "./known-items.ts";
import { lastPlace, moveTo } from "./sorting.ts";

function copyOf(item: Item.Implementation, actor: Actor.Implementation, system?: object): Item.CreateData {
  const data = game.items.fromCompendium(item);
  return { ...data, sort: lastPlace(actor), system: { ...data.system, ...system } };
}

/** The skill that a weapon needs and the actor lacks. It comes with no rank, even from the weapon's last owner. */
async function missingSkill(actor: Actor.Implementation, item: Item.Implementation): Promise<Item.CreateData[]> {
  if (!item.is("weapon") || !item.system.skill || actor.skill(item.system.skill)) return [];
  const { skill: slug } = item.system;
  const skill = (await knownItems("skill", null)).get(slug) ?? item.actor?.skill(slug);
  return skill ? [copyOf(skill, actor, { rank: 0 })] : [];
}

/** Sorts an actor's own item to where `target` is, exposes the actor to a hazard, or gives it a copy. */
export async function dropItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  target: Item.Implementation | undefined,
): Promise<Item.Implementation | null> {
  if (item.actor?.uuid === actor.uuid) {
    await moveTo(item, target);
    return item;
  }
  if (isHazard(item)) {
    await exposeTo(actor, item);
    return null;
  }
  if (item.is("wound") || item.is("condition")) throw new Refusal("sheet.factDropped");
  const twin = item.is("skill") ? actor.skill(item.system.slug) : undefined;
  // A duplicate keeps its original's slug. Once renamed it is a skill of its own, and is given a new one.
  if (twin && (item.label.slug || item.name === twin.name))
    throw new Refusal("sheet.skillKnown", { name: actor.name, skill: twin.name });
  // The hands that held it elsewhere may be full here.
  const system = item.is("weapon") || item.is("armour") ? { equipped: false } : twin && { slug: "" };
  const copies = [copyOf(item, actor, system), ...(await missingSkill(actor, item))];
  const [created] = await actor.createEmbeddedDocuments("Item", copies);
  return created ?? null;
}
