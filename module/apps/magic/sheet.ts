/** A spell's own sheet, and its row on an actor's. */
import { t } from "../../i18n.ts";
import { begunBy, type Spell, whyUntaught } from "../../play/magic/spells.ts";
import { manaOf } from "../../play/resources/pools.ts";
import { describeCause } from "../../refusal.ts";
import { MODIFIER_TARGETS } from "../../rules/terms.ts";
import { coatingFields } from "../hazards/sheet.ts";
import { slugChoices } from "../sheets/known-items.ts";
import { templateFields } from "../sheets/views/area.ts";
import { type FieldGroup, type FieldViewer, group } from "../sheets/views/common.ts";
import { isRanged, spellSummary } from "./words.ts";

function effectFields({ system: { does } }: Spell, field: FieldViewer): FieldGroup["fields"] {
  if (does === "healing") return [field("heals")];
  return does === "damage"
    ? [field("type", { choices: "DamageType" }), field("damageBonus"), field("ongoingDamage")]
    : [];
}

function modifierFields({ system: { modifier } }: Spell, field: FieldViewer): FieldGroup["fields"] {
  const choices = new Map([["none", t("Magic.noModifier")]]);
  for (const target of MODIFIER_TARGETS) choices.set(target, t(`Stat.${target}`));
  const figures = modifier.target === "none" ? [] : [field("modifier.amount"), field("modifier.rounds")];
  return [field("modifier.target", { choices }), ...figures];
}

export async function spellGroups(spell: Spell, field: FieldViewer): Promise<FieldGroup[]> {
  const skills = (await slugChoices(spell, "skill", spell.system.skill)).set("", t("Magic.noSkill"));
  const range = isRanged(spell) ? [{ ...field("range"), hint: t("Magic.rangeHint") }] : [];
  const poison = (await coatingFields(spell, field)).map((one) => ({ ...one, label: t("Magic.poison") }));
  return [
    group(
      "casting",
      field("skill", { choices: skills }),
      field("casting.difficulty", { choices: "Reason" }),
      field("mana"),
      field("casting.time"),
      field("casting.unit", { choices: "CastingUnit" }),
    ),
    group("spellReach", ...templateFields(spell.system.area, field), ...range),
    group("spellEffect", field("does", { choices: "SpellEffect" }), ...effectFields(spell, field), ...poison),
    group("spellModifier", ...modifierFields(spell, field)),
  ];
}

function problemOf(actor: Actor.Implementation, spell: Spell): string | undefined {
  const [cost, left] = [spell.system.mana, manaOf(actor)];
  // One that has been begun is paid for.
  const short = cost > left && !begunBy(actor)?.items.includes(spell.id ?? "");
  const lacking = short ? describeCause({ key: "lacks.mana", data: { name: actor.party, cost, left } }) : undefined;
  return whyUntaught(actor, spell)?.message ?? lacking;
}

/** What a spell's row on an actor's sheet says under its name, and why it can't be cast. */
export const spellRow = (spell: Spell): { detail: string; problem?: string } => ({
  detail: spellSummary(spell),
  problem: spell.actor ? problemOf(spell.actor, spell) : undefined,
});
