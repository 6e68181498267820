import { DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import { FULL_DURABILITY } from "../../rules/resources/durability.ts";
import { TEMPLATE_KINDS } from "../../rules/table/template-kinds.ts";
import { DAMAGE_TYPES } from "../../rules/terms.ts";
import { centimetres, choice, flag, text, whole, wholeOrNull } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const WEAPON_SIZES = ["small", "medium", "large"] as const;
export const HANDS = ["primary", "secondary"] as const;

const schema = () => ({
  ...itemSchema(),
  damage: whole(3),
  type: choice(DAMAGE_TYPES, "slashing"),
  magical: flag(),
  potencia: whole(0),
  durability: new foundry.data.fields.SchemaField({ value: whole(FULL_DURABILITY), max: whole(FULL_DURABILITY) }),
  /** 0 for claws, teeth and the like, which are always at hand. */
  hands: whole(1, 0, 2),
  size: choice(WEAPON_SIZES, "medium"),
  /** 0 for a melee weapon. */
  range: centimetres(0),
  /** Its damage in indirect fire; null if it can't be fired that way. */
  indirectDamage: wholeOrNull(),
  /** The slug of the gear that it shoots; blank if it needs none. */
  ammunition: text(),
  /** Whether it is its own ammunition. */
  thrown: flag(),
  quantity: whole(1),
  /** With a template it strikes everything under that, and not one target. */
  area: new foundry.data.fields.SchemaField({
    template: choice(["none", ...TEMPLATE_KINDS] as const, "none"),
    reach: whole(1, 1, 3),
    /** Whether a marker is centred on its user. Otherwise it is thrown, at this difficulty, and may scatter. */
    centred: flag(),
    difficulty: choice(DIFFICULTY_NAMES, "muitoFacil"),
  }),
  /** The manoeuvres that it allows: Agarrar, Enredar, the double attack and the two-handed grip. */
  grapples: flag(),
  entangles: flag(),
  double: flag(),
  versatile: flag(),
  /** The uuid of the poison that it is coated with, or blank. */
  coating: text(),
  /** The slug of its skill; blank attacks with Agilidade and no rank. */
  skill: text(),
  equipped: flag(),
  /** Which hand holds it, if it takes one. */
  hand: choice(HANDS, "primary"),
});

export class WeaponData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
