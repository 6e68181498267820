import { DAMAGE_TYPES } from "../../rules/terms.ts";
import { centimetres, choice, flag, text, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

export const WEAPON_SIZES = ["small", "medium", "large"] as const;
export const HANDS = ["primary", "secondary"] as const;

/** House default: what every item's Durabilidade starts at. */
export const FULL_DURABILITY = 10;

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
