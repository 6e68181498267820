/** A character in the making. It lives only in this browser, until Finish. */
import { byKey } from "../../rules/by-key.ts";
import { type Attribute, ATTRIBUTES, SECONDARIES, type Secondary, type Size } from "../../rules/terms.ts";

/** House suggestions, close to the ready characters' totals. They are shown, and never enforced. */
export const BUDGETS = { attributes: 32, secondaries: 15, ranks: 6, weapon: 2, armour: 2, spell: 3 };

/** How many traits of a kind to suggest, where it isn't one. The rules give the Ocupações; the Talentos are house. */
export const TRAIT_COUNTS: Partial<Record<string, number>> = { ocupacao: 3, talento: 2 };

/** What a new sheet has. */
export const START = { attribute: 5, secondary: 3, size: "medio" as const };

const MONEY = "2d6 * 5";

export interface Draft {
  name: string;
  size: Size;
  stats: Record<Attribute | Secondary, number>;
  /** The uuids of its traits, spells, weapons and armour, in the order in which they were picked. */
  picked: Set<string>;
  /** The rank of each skill that was chosen, by uuid. */
  ranks: Map<string, number>;
  kit: boolean;
  /** Null until it is rolled. */
  money: number | null;
  /** The id of the character that a Finish began on. If that was stopped halfway, it is blank no longer. */
  actor?: string;
}

export const newDraft = (): Draft => ({
  ...{ name: "", size: START.size, picked: new Set(), ranks: new Map(), kit: true, money: null },
  stats: { ...byKey(ATTRIBUTES, () => START.attribute), ...byKey(SECONDARIES, () => START.secondary) },
});

export async function rollMoney(draft: Draft): Promise<number> {
  return (draft.money ??= (await new foundry.dice.Roll(MONEY).evaluate()).total);
}
