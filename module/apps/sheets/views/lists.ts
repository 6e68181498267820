/** The rows of an actor's items, for the `list` partial. */
import { handsFor } from "../../../documents/snapshot.ts";
import { figure, signed, t } from "../../../i18n.ts";
import { shotsLeft } from "../../../play/supplies.ts";
import { armsOf, lodgedIn, whyUnusable } from "../../../play/weapons.ts";
import { damageOf } from "../../../rules/attack/arms.ts";
import { skillModifiers, testRating } from "../../../rules/model/figures.ts";
import type { Model } from "../../../rules/model/model.ts";
import { sum } from "../../../rules/parts.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { spellRow } from "../../magic/sheet.ts";
import { sorted } from "../sorting.ts";
import { button, fieldsOf, figureView, joined, paletteView, type Viewing } from "./common.ts";

type Weapon = Item.OfType<"weapon">;

/** `roll` is the action of a click on the name; without one, the click opens the item. */
function rowOf({ id, name, img }: Item.Implementation, { editable }: Viewing, roll?: "attack" | "rollSkill" | "cast") {
  const open = button("openItem", "pen", { name });
  const rolls = editable && roll;
  const tools = [
    rolls && button(`${roll}Dialog`, "sliders", { name }),
    editable && open,
    editable && button("deleteItem", "trash", { name }),
    editable && button("sortItem", "grip-vertical", { name }),
  ];
  return { id, name, img, use: rolls ? button(roll, "", { name }) : open, tools: tools.filter((tool) => !!tool) };
}

const isDropped = ({ id, actor }: Item.Implementation): boolean => !!actor?.model.state.dropped.includes(id ?? "");

/** How to get back an item that fell, or that is stuck in someone. */
function recoveryOf(item: Item.Implementation, { editable }: Viewing) {
  if (!editable) return [];
  if (isDropped(item)) return [button("pickUp", "hand")];
  return item.is("weapon") && lodgedIn(item) ? [button("retrieve", "hand")] : [];
}

function handSwitches({ name, system: { hands, equipped, hand } }: Weapon) {
  if (hands === 0) return [];
  if (hands === 2) return [{ ...button("equip", "hands", { name }), on: equipped }];
  const held = (action: string, which: string) => ({
    ...button(action, "", { name }),
    text: t(`Sheet.handInitial.${which}`),
    on: equipped && hand === which,
  });
  return [held("holdPrimary", "primary"), held("holdSecondary", "secondary")];
}

function blowOf(actor: Actor.Implementation, weapon: Weapon | null) {
  const arms = armsOf(weapon);
  return { damage: figureView("damage", damageOf(actor.model, arms)), damageType: t(`DamageType.${arms.type}`) };
}

function weaponRow(actor: Actor.Implementation, weapon: Weapon, viewing: Viewing) {
  const { skill, potencia, range, magical, durability, area } = weapon.system;
  const shots = shotsLeft(weapon);
  const unusable = whyUnusable(weapon);
  return {
    ...rowOf(weapon, viewing, "attack"),
    ...blowOf(actor, weapon),
    detail: joined(
      actor.skill(skill)?.name,
      potencia > 0 && `${t("Item.FIELDS.potencia.label")} ${figure(potencia)}`,
      range > 0 && `${figure(range)} cm`,
      area.template !== "none" && t(`Template.${area.template}`),
      shots !== null && t("Sheet.shotsLeft", { shots }),
      magical && t("Sheet.magical"),
    ),
    durability: `${durability.value}/${durability.max}`,
    switches: handSwitches(weapon),
    // A weapon that is put away is no fault, and its switches show it.
    problem: unusable?.cause.key === "weapon.stowed" ? undefined : unusable?.message,
    commands: recoveryOf(weapon, viewing),
  };
}

function unarmedRow(actor: Actor.Implementation, { editable }: Viewing) {
  const name = t("Sheet.unarmed");
  return {
    name,
    ...blowOf(actor, null),
    use: editable && button("attack", "", { name }),
    tools: editable ? [button("attackDialog", "sliders", { name })] : [],
  };
}

function armourProblem(actor: Actor.Implementation, piece: Item.OfType<"armour">, broken: string[]): string | false {
  const { can } = actor.model.state;
  if (isDropped(piece)) return t("Sheet.armourDropped");
  const holdable = handsFor(piece, actor.system.primaryHand).every((side) => can.hold[side]);
  if (piece.system.equipped && !holdable) return t("Sheet.armourUnheld");
  return broken.length > 0 && t("Sheet.armourBroken", { locations: broken.join(", ") });
}

function armourRow(actor: Actor.Implementation, piece: Item.OfType<"armour">, viewing: Viewing) {
  const { locations, maxDurability, block, magical, equipped } = piece.system;
  const covered = LOCATIONS.toReversed().filter((location) => locations[location].rd > 0);
  const names = (some: typeof covered) => some.map((location) => actor.locationName(location));
  const ratings = [...new Set(covered.map((location) => locations[location].rd))].sort((a, b) => a - b);
  const lowest = Math.min(...(covered.length ? covered : LOCATIONS).map((location) => locations[location].durability));
  return {
    ...rowOf(piece, viewing),
    detail: joined(
      ratings.length > 0 && `${t("Stat.rd")} ${ratings.join("/")}`,
      covered.length === LOCATIONS.length ? t("Location.wholeBody") : names(covered).join(", "),
      block > 0 && t("Sheet.block", { amount: signed(block) }),
      magical && t("Sheet.magical"),
    ),
    durability: `${lowest}/${maxDurability}`,
    switches: [{ ...button("equip", block ? "shield-halved" : "shirt", { name: piece.name }), on: equipped }],
    problem: armourProblem(actor, piece, names(covered.filter((location) => locations[location].durability === 0))),
    commands: recoveryOf(piece, viewing),
  };
}

const skillRating = (model: Model, { system }: Item.OfType<"skill">) =>
  sum(...testRating(model, system.attribute).parts, ...skillModifiers(model, "skills", system.slug));

export function listsView(actor: Actor.Implementation, viewing: Viewing) {
  const lists = {
    weapon: [
      ...sorted(actor.itemsOf("weapon")).map((weapon) => weaponRow(actor, weapon, viewing)),
      unarmedRow(actor, viewing),
    ],
    armour: sorted(actor.itemsOf("armour")).map((piece) => armourRow(actor, piece, viewing)),
    skill: sorted(actor.itemsOf("skill")).map((skill) => ({
      ...rowOf(skill, viewing, "rollSkill"),
      detail: joined(t(`Stat.${skill.system.attribute}`), t(`SkillKind.${skill.system.kind}`)),
      rating: figureView("rating", skillRating(actor.model, skill)),
      palette: paletteView(skill),
    })),
    spell: sorted(actor.itemsOf("spell")).map((spell) => ({ ...rowOf(spell, viewing, "cast"), ...spellRow(spell) })),
    gear: sorted(actor.itemsOf("gear")).map((gear) => {
      const quantity = fieldsOf(gear, viewing)("quantity");
      return { ...rowOf(gear, viewing), quantity: { ...quantity, label: `${quantity.label}: ${gear.name}` } };
    }),
    trait: sorted(actor.itemsOf("trait")).map((trait) => ({
      ...rowOf(trait, viewing),
      detail: t(`TraitKind.${trait.system.kind}`),
      modifiers: trait.system.given.map(({ target, amount, only }) =>
        joined(`${t(`Stat.${target}`)} ${signed(amount)}`, only && actor.skill(only)?.name),
      ),
    })),
  };
  return Object.fromEntries(
    Object.entries(lists).map(([type, rows]) => [
      type,
      { type, rows, title: t(`Sheet.list.${type}`), create: t(`Sheet.create.${type}`) },
    ]),
  );
}
