import { figure } from "../i18n.ts";
import { Refusal } from "../refusal.ts";
import { parseNumber } from "./parse-number.ts";

export interface NumberLimits {
  /** The field's name, as the user reads it. */
  label: string;
  integer: boolean;
  min: number;
  max: number;
}

/** What was typed into a number field, or a refusal that names the field and what is wrong. */
export function readNumber(typed: string, { label, integer, min, max }: NumberLimits): number {
  if (typed.trim() === "") throw new Refusal("number.empty", { label });
  const value = parseNumber(typed, integer);
  if (value === null) throw new Refusal("number.unreadable", { label, typed });
  if (integer && !Number.isInteger(value)) throw new Refusal("number.fraction", { label, typed });
  if (value < min || value > max)
    throw new Refusal("number.range", { label, typed, min: figure(min), max: figure(max) });
  return value;
}
