/** Writes a draft to the world. */
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { byKey } from "../../rules/by-key.ts";
import { ATTRIBUTES, SECONDARIES } from "../../rules/terms.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Draft, rollMoney, START } from "./draft.ts";

type AnyActor = Actor.Implementation;

/** Whether a character is still as it was created, so that filling it in loses nothing. */
const isBlank = ({ type, system, items }: AnyActor): boolean =>
  type === "character" &&
  system.size === START.size &&
  !system.notes &&
  ATTRIBUTES.every((key) => system.attributes[key] === START.attribute) &&
  SECONDARIES.every((key) => system.secondaries[key] === START.secondary) &&
  system.resources.brigandinas === 0 &&
  items.contents.every((item) => item.is("skill") && item.system.rank === 0);

/** The character that a player's draft fills in. A GM owns every actor, and so always makes a new one. */
function blankCharacter(): AnyActor | undefined {
  const { isGM, character } = game.user;
  if (isGM) return undefined;
  // Any other actor of a player who has a character is a companion or the like.
  return (character ? [character] : game.actors.contents).find((actor) => actor.isOwner && isBlank(actor));
}

/** The character that a draft fills in: the one that it has begun on, else a blank one. */
export const filledBy = ({ actor = "" }: Draft): AnyActor | undefined => game.actors.get(actor) ?? blankCharacter();

export const mayCreate = (draft: Draft): boolean => game.user.can("ACTOR_CREATE") || !!filledBy(draft);

/** The first weapon is in hand and armour is worn. The first shield is held, if that leaves a hand for it. */
function inUse(picked: Item.Implementation[]): Item.Implementation[] {
  const weapon = picked.find((item) => item.is("weapon"));
  const armour = picked.filter((item) => item.is("armour"));
  const shield = weapon?.system.hands === 2 ? undefined : armour.find(({ system }) => system.block > 0);
  return [weapon, shield, ...armour.filter(({ system }) => system.block === 0)].filter((item) => item !== undefined);
}

/** Those that it still lacks. Each takes its id from what it copies, so a second try doubles nothing. */
function itemsFor(blank: AnyActor, draft: Draft, catalogue: Catalogue): Item.CreateData[] {
  const copy = (item: Item.Implementation, system = {}) => {
    const data = game.items.fromCompendium(item);
    return { ...data, _id: stableId(blank.uuid, item.uuid), system: { ...data.system, ...system } };
  };
  const picked = catalogue.picked(draft);
  const used = inUse(picked);
  const skills = catalogue.knownSkills(draft).filter(({ skill }) => !blank.skill(skill.system.slug));
  return [
    ...picked.map((item) =>
      copy(item, item.is("weapon") || item.is("armour") ? { equipped: used.includes(item) } : {}),
    ),
    ...skills.map(({ skill, rank }) => copy(skill, { rank })),
    ...catalogue.gear(draft).map((item) => copy(item)),
  ]
    .map((data, index) => ({ ...data, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }))
    .filter(({ _id }) => !blank.items.has(_id));
}

/** For the skills that it has already. */
const ranksFor = (blank: AnyActor, draft: Draft, catalogue: Catalogue) =>
  catalogue.knownSkills(draft).flatMap(({ skill, rank }) => {
    const own = blank.skill(skill.system.slug);
    return own && own.system.rank !== rank ? [{ _id: own.id, system: { rank } }] : [];
  });

export async function finish(draft: Draft, catalogue: Catalogue): Promise<AnyActor> {
  const name = draft.name.trim();
  if (!name) throw new Refusal("creation.noName");
  const system = {
    size: draft.size,
    attributes: byKey(ATTRIBUTES, (key) => draft.stats[key]),
    secondaries: byKey(SECONDARIES, (key) => draft.stats[key]),
    resources: { brigandinas: await rollMoney(draft) },
  };
  if (!mayCreate(draft)) throw new Refusal("creation.askGm");
  // A new one comes with a hero's token and the basic skills, as a blank one did.
  const blank = filledBy(draft) ?? (await Actor.implementation.create({ name, type: "character" }));
  if (!blank) throw new Refusal("creation.notCreated");
  draft.actor = blank.id ?? "";
  const [items, ranks] = [itemsFor(blank, draft, catalogue), ranksFor(blank, draft, catalogue)];
  // Foundry doesn't throw when a hook turns a write down, as ours does while the world waits for a migration.
  const isWritten =
    (await blank.createEmbeddedDocuments("Item", items, { keepId: true })).length === items.length &&
    (await blank.updateEmbeddedDocuments("Item", ranks)).length === ranks.length &&
    // The money always makes this a change.
    (await blank.update({ name, system, prototypeToken: { name } }));
  if (!isWritten) throw new Refusal("creation.notCreated");
  return blank;
}
