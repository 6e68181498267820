/** Reads the plain fighters that the public functions take. */
import { oneOf, record, wholeNumber } from "../arguments.ts";
import type { Arms, Skill } from "../attack/arms.ts";
import { byKey } from "../by-key.ts";
import type { Model, Piece } from "../model/model.ts";
import { FULL_DURABILITY } from "../resources/durability.ts";
import { type Attribute, ATTRIBUTES, DAMAGE_TYPES, type Location, LOCATIONS, type Size, SIZES } from "../terms.ts";
import type { Body } from "../wounds/body-state.ts";
import { checkedRank } from "./rolls.ts";

export interface Fighter {
  attributes: Record<Attribute, number>;
  size?: Size;
  rd?: Partial<Record<Location, number>>;
}

export function checkedFighter(name: string, value: unknown): Omit<Model, "state"> & { body: Body } {
  const fighter = record(name, value);
  const given = record(`${name}.attributes`, fighter.attributes);
  const attributes = byKey(ATTRIBUTES, (key) => wholeNumber(`${name}.attributes.${key}`, given[key]));
  const rd = record(`${name}.rd`, fighter.rd ?? {});
  for (const key of Object.keys(rd)) oneOf(`each key of ${name}.rd`, key, LOCATIONS);
  const locations = byKey(LOCATIONS, (key) => ({
    rd: wholeNumber(`${name}.rd.${key}`, rd[key] ?? 0, 0),
    durability: FULL_DURABILITY,
  }));
  const armour: Piece = { id: "armour", name: "", magical: false, block: 0, locations };
  const unhurt = { absent: [], fadiga: 0, wounds: [], conditions: [], deathNeedsConfirmation: false };
  return {
    stats: { ...attributes, vigor: 0, reflexos: 0, coragem: 0, fibra: 0, taxa: 0, vision: 0 },
    size: oneOf(`${name}.size`, fighter.size ?? "medio", SIZES),
    modifiers: [],
    armour: [armour],
    body: { attributes, primaryHand: "right", ...unhurt },
  };
}

export function checkedArms(name: string, value: unknown): Arms {
  const weapon = record(name, value);
  return {
    weapon: { name: "" },
    damage: wholeNumber(`${name}.damage`, weapon.damage, 0),
    type: oneOf(`${name}.type`, weapon.type, DAMAGE_TYPES),
    potencia: wholeNumber(`${name}.potencia`, weapon.potencia ?? 0, 0),
    magical: false,
  };
}

export const checkedSkill = (name: string, rank: unknown): Skill => ({
  attribute: "agilidade",
  rank: checkedRank(name, rank),
});
