import { DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import { CASTING_UNITS, SPELL_EFFECTS } from "../../rules/magic/spell.ts";
import { TEMPLATE_KINDS } from "../../rules/table/template-kinds.ts";
import { DAMAGE_TYPES, MODIFIER_TARGETS } from "../../rules/terms.ts";
import { bonus, centimetres, choice, flag, text, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemSchema(),
  /** The slug of its skill; blank casts with Intelecto and no rank. */
  skill: text(),
  mana: whole(1),
  casting: new SchemaField({
    difficulty: choice(DIFFICULTY_NAMES, "moderado"),
    time: whole(1, 1),
    unit: choice(CASTING_UNITS, "actions"),
  }),
  /** 0 for a spell that is cast by touch. */
  range: centimetres(30),
  /** With a template it reaches everything under that, and not one target. */
  area: new SchemaField({
    template: choice(["none", ...TEMPLATE_KINDS] as const, "none"),
    reach: whole(1, 1, 3),
    centred: flag(),
  }),
  does: choice(SPELL_EFFECTS, "damage"),
  type: choice(DAMAGE_TYPES, "fire"),
  /** What is added to its 1d6. */
  damageBonus: bonus(),
  /** Whether its damage is Dano Contínuo. */
  ongoingDamage: flag(),
  /** The wound levels that it heals. */
  heals: whole(1, 1),
  /** The uuid of the poison or disease that it carries, or blank. */
  coating: text(),
  /** It lasts the round in which it is cast, and `rounds` more. */
  modifier: new SchemaField({
    target: choice(["none", ...MODIFIER_TARGETS] as const, "none"),
    amount: bonus(),
    rounds: whole(3),
  }),
});

export class SpellData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
