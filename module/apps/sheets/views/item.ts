import { t, translate } from "../../../i18n.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { knownSkills } from "../known-skills.ts";
import { fieldsOf, identityView, joined, paletteView, proseView, stockDescription } from "./common.ts";
import type { FieldViewer, Viewing } from "./common.ts";
import { conditionView, woundView } from "./facts.ts";

const group = (name: string, ...fields: ReturnType<FieldViewer>[]) => ({ title: t(`Sheet.group.${name}`), fields });

async function skillChoices({ actor, system: { skill: slug } }: Item.OfType<"weapon">): Promise<Map<string, string>> {
  const names = new Map([...(await knownSkills(actor))].map(([known, { name }]) => [known, name]));
  if (slug && !names.has(slug)) names.set(slug, t("Sheet.unknownSkill", { slug }));
  const choices = [...names].sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang));
  return new Map([["", t("Sheet.noSkill")], ...choices]);
}

async function weaponGroups(weapon: Item.OfType<"weapon">, field: FieldViewer) {
  const hands = new Map(["1", "2", "0"].map((count) => [count, t(`Hands.${count}`)]));
  const skill = field("skill", { choices: await skillChoices(weapon) });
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
      ...["range", "durability.value", "durability.max"].map((path) => field(path)),
    ),
  ];
}

async function detailsView(item: Item.Implementation, viewing: Viewing) {
  const field = fieldsOf(item, viewing);
  if (item.is("wound")) return { fact: woundView(item, viewing) };
  if (item.is("condition")) return { fact: conditionView(item, viewing) };
  if (item.is("weapon")) return { groups: await weaponGroups(item, field) };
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
    const rows = item.system.modifiers.map((_, index) => ({
      target: field(`modifiers.${index}.target`, { choices: "Stat" }),
      amount: field(`modifiers.${index}.amount`),
    }));
    return { groups: [group("details", field("kind", { choices: "TraitKind" }))], modifiers: { rows } };
  }
  return { groups: [group("details", field("quantity"))] };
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
