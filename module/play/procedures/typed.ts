/** Checks on what a user, or a macro, puts into an intent. */
import { Refusal } from "../../refusal.ts";
import { type Part, significant } from "../../rules/parts.ts";

export const TYPED_LIMIT = 999;

export function typedNumber(value: number): number {
  if (Number.isInteger(value) && Math.abs(value) <= TYPED_LIMIT) return value;
  throw new Refusal("impossibleNumber", { value: String(value), limit: TYPED_LIMIT });
}

export const typedModifier = (amount: number): Part[] =>
  significant({ reason: "modifier", amount: typedNumber(amount) });

/** `what` is the end of the string key `ULTENOR.Refusal.unknown.<what>`. */
export function typedChoice<T extends string>(what: string, value: unknown, known: readonly T[]): T {
  const choice = known.find((option) => option === value);
  if (!choice) throw new Refusal(`unknown.${what}`, { value: String(value), known: known.join(", ") });
  return choice;
}
