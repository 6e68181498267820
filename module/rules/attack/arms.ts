import { handicaps, modifiersOf, skillModifiers, statValue, testRating } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import { type Label, type Part, type Sum, sum, totalOf } from "../parts.ts";
import type { Attribute, DamageType, Rank } from "../terms.ts";

/** What a blow is struck with. */
export interface Arms {
  /** Null for a fist or a foot. */
  weapon: Label | null;
  damage: number;
  type: DamageType;
  magical: boolean;
  potencia: number;
}

export interface Skill {
  attribute: Attribute;
  rank: Rank;
  /** What this skill's rolls gain, and its attribute's others don't. */
  bonus?: Part[];
}

/** A skill as its sheet has it, before any trait or talent. */
export interface Learnt extends Omit<Skill, "bonus"> {
  slug: string;
}

/** The skill as a model rolls it now. `highest` is the last rank that the world plays with. */
export function skillIn(model: Model, { slug, attribute, rank: learnt }: Learnt, highest: Rank): Skill {
  const rank = Math.max(0, Math.min(highest, learnt + totalOf(skillModifiers(model, "ranks", slug)))) as Rank;
  const bonus = skillModifiers(model, "skills", slug);
  return { attribute, rank, ...(bonus.length > 0 && { bonus }) };
}

export const UNTRAINED: Readonly<Skill> = { attribute: "agilidade", rank: 0 };

/** The trait Artista Marcial doubles this damage with a modifier of +3 to `unarmed`. */
export const UNARMED: Readonly<Arms> = { weapon: null, damage: 3, type: "bludgeoning", magical: false, potencia: 0 };

/** Damage is never rolled, and wounds don't lower it. */
export const damageOf = (model: Model, { weapon, damage }: Arms): Sum =>
  sum(
    weapon ? { reason: "named", ...weapon, amount: damage } : { reason: "unarmed", amount: damage },
    ...statValue(model, "forca").parts,
    ...(weapon ? [] : modifiersOf(model, "unarmed")),
    ...modifiersOf(model, "damage"),
  );

export const attackRating = (model: Model, { attribute, bonus = [] }: Skill): Sum =>
  sum(...testRating(model, attribute).parts, ...bonus, ...modifiersOf(model, "attack"), ...handicaps(model));
