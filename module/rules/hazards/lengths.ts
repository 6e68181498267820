/** A length of time that may have to be rolled, such as "1d6+2" rounds. */
import { reject } from "../arguments.ts";
import { die, type Rule } from "../dice/request.ts";
import { SECONDS } from "../terms.ts";

export const LENGTH_UNITS = ["round", "turno", "hour", "day"] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

export interface Length {
  /** A whole number, or d2, d3 or d6 with an optional bonus. It is text, as a GM types it. */
  amount: string;
  unit: LengthUnit;
}

export const lengthOf = (amount: string | number, unit: LengthUnit = "round"): Length => ({
  amount: String(amount),
  unit,
});

function parse(amount: string): { dice: number; sides: 2 | 3 | 6; plus: number } | null {
  const text = amount.replace(/\s*\+\s*/, "+").trim();
  if (/^\d{1,3}$/.test(text)) return { dice: 0, sides: 6, plus: Number(text) };
  const [whole, dice, sides, plus = "0"] = /^([1-9]?)d([236])(?:\+(\d{1,3}))?$/i.exec(text) ?? [];
  if (!whole) return null;
  return { dice: Number(dice) || 1, sides: sides === "2" ? 2 : sides === "3" ? 3 : 6, plus: Number(plus) };
}

/** The fewest units that it can come to; null if it can't be read. */
export function shortest({ amount }: Length): number | null {
  const parsed = parse(amount);
  return parsed && parsed.dice + parsed.plus;
}

/** In seconds. */
export function* rollLength({ amount, unit }: Length): Rule<number> {
  const { dice, sides, plus } = parse(amount) ?? reject("length", 'a whole number, or dice such as "1d6+2"', amount);
  let total = plus;
  for (let rolled = 0; rolled < dice; rolled++) total += yield* die(sides, "woundLength");
  return total * SECONDS[unit];
}
