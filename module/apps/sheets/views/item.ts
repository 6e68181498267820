import { isOfSkills } from "../../../data/item/trait.ts";
import { t, translate } from "../../../i18n.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { coatingFields, gearFields, hazardGroups } from "../../hazards/sheet.ts";
import { spellGroups } from "../../magic/sheet.ts";
import { slugChoices } from "../known-items.ts";
import { templateFields } from "./area.ts";
import { fieldsOf, group, identityView, joined, paletteView, proseView, stockDescription } from "./common.ts";
import type { FieldViewer, Viewing } from "./common.ts";
import { conditionView, woundView } from "./facts.ts";

async function shootingFields(weapon: Item.OfType<"weapon">, field: FieldViewer) {
  const { range, thrown, ammunition } = weapon.system;
  if (range === 0 && !thrown && !ammunition) return [field("range")];
  const supply = thrown
    ? field("quantity")
    : field("ammunition", { choices: await slugChoices(weapon, "gear", ammunition) });
  return [field("range"), field("indirectDamage", { placeholder: "—" }), supply, field("thrown")];
}

async function weaponGroups(weapon: Item.OfType<"weapon">, field: FieldViewer) {
  const hands = new Map(["1", "2", "0"].map((count) => [count, t(`Hands.${count}`)]));
  const skill = field("skill", { choices: await slugChoices(weapon, "skill", weapon.system.skill) });
  return [
    group(
      "blow",
      field("damage"),
      field("type", { choices: "DamageType" }),
      field("potencia"),
      skill,
      field("magical"),
    ),
    group(
      "handling",
      field("hands", { choices: hands }),
      field("size", { choices: "WeaponSize" }),
      ...["durability.value", "durability.max"].map((path) => field(path)),
    ),
    group(
      "manoeuvres",
      ...["versatile", "double", "grapples", "entangles"].map((path) => field(path)),
      ...(await coatingFields(weapon, field)),
    ),
    group("shooting", ...(await shootingFields(weapon, field))),
    group("area", ...templateFields(weapon.system.area, field, field("area.difficulty", { choices: "Reason" }))),
  ];
}

async function detailsView(item: Item.Implementation, viewing: Viewing) {
  const field = fieldsOf(item, viewing);
  if (item.is("wound")) return { fact: woundView(item, viewing) };
  if (item.is("condition")) return { fact: conditionView(item, viewing) };
  if (item.is("weapon")) return { groups: await weaponGroups(item, field) };
  if (item.is("spell")) return { groups: await spellGroups(item, field) };
  if (item.is("poison") || item.is("disease")) return { groups: hazardGroups(item, field) };
  if (item.is("skill")) {
    const fields = [field("attribute", { choices: "Stat" }), field("kind", { choices: "SkillKind" })];
    return { groups: [group("details", ...fields)], palette: paletteView(item) };
  }
  if (item.is("armour")) {
    const coverage = LOCATIONS.toReversed().map((location) => ({
      name: item.actor?.locationName(location) ?? t(`Location.${location}`),
      rd: field(`locations.${location}.rd`),
      durability: field(`locations.${location}.durability`),
    }));
    return { groups: [group("details", field("maxDurability"), field("block"), field("magical"))], coverage };
  }
  if (item.is("trait")) {
    const rows = item.system._source.modifiers.map((_, index) => ({
      target: field(`modifiers.${index}.target`, { choices: "Stat" }),
      amount: field(`modifiers.${index}.amount`),
    }));
    const skills = async () => (await slugChoices(item, "skill", item.system.skill)).set("", t("Sheet.everySkill"));
    const fields = [
      field("kind", { choices: "TraitKind" }),
      field("grants", { choices: "Grant" }),
      field("activation", { choices: "Activation" }),
      ...(item.system.activation === "roll" ? [field("virtude"), field("rounds")] : []),
      ...(item.system.modifiers.some(isOfSkills) ? [field("skill", { choices: await skills() })] : []),
    ];
    return { groups: [group("details", ...fields)], modifiers: { rows } };
  }
  return { groups: [group("details", field("quantity"), ...(item.is("gear") ? gearFields(item, field) : []))] };
}

export async function itemView(item: Item.Implementation, { rootId, editable }: Viewing) {
  const viewing = { rootId, editable };
  const identity = identityView(item, viewing);
  if (identity.limited) return identity;
  const { slug } = item.system as { slug: string }; // Every type that has this sheet has one.
  const isFact = item.is("wound") || item.is("condition");
  return {
    ...identity,
    ...(await detailsView(item, viewing)),
    // An owner may pull a weapon out of a wound, but only a GM writes on one.
    editable: editable && (!isFact || game.user.isGM),
    subtitle: joined(translate(`TYPES.Item.${item.type}`), item.actor?.name),
    prose: await proseView(item, "description", stockDescription(slug)),
  };
}
