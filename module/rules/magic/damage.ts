import type { Impact } from "../attack/damage.ts";
import { die, type Rule } from "../dice/request.ts";

/** A spell deals 1d6 and its bonus. This rolls the die, and puts it first in the damage. */
export function* withDie<Dealt extends Pick<Impact, "damage">>(dealt: Dealt): Rule<Dealt> {
  return { ...dealt, damage: [{ reason: "spellDie", amount: yield* die(6, "damage") }, ...dealt.damage] };
}
