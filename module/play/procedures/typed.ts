/** Checks on what a user, or a macro, puts into an intent. */
import { Refusal } from "../../refusal.ts";
import { type Part, significant } from "../../rules/parts.ts";

export const TYPED_LIMIT = 999;

export function typedNumber(value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= TYPED_LIMIT) return value;
  // A macro may pass "7", which would read as a number that is refused for no reason.
  if (typeof value !== "number") throw new Refusal("notNumber", { value: String(value) });
  throw new Refusal("impossibleNumber", { value: String(value), limit: TYPED_LIMIT });
}

export function typedFlag(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new Refusal("notFlag", { name, value: JSON.stringify(value) });
}

export const typedModifier = (amount: number): Part[] =>
  significant({ reason: "modifier", amount: typedNumber(amount) });

/** `what` is the end of the string key `ULTENOR.Refusal.unknown.<what>`. */
export function typedChoice<T extends string>(what: string, value: unknown, known: readonly T[]): T {
  const choice = known.find((option) => option === value);
  if (!choice) throw new Refusal(`unknown.${what}`, { value: String(value), known: known.join(", ") });
  return choice;
}
