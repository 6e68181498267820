/** Puts the parts of a poison or a disease into words, for the screen and for the compendium's tables alike. */
import { say, sentence, type Translate } from "../wounds/phrases.ts";
import { POTENCIES, type Row } from "./generator.ts";
import type { HazardKind } from "./hazard.ts";
import { type Length, shortest } from "./lengths.ts";

/** A language: its strings, and how it joins a list. */
export interface Tongue {
  t: Translate;
  list: (parts: string[]) => string;
}

export function lengthPhrase(length: Length, { t }: Tongue): string {
  const count = length.amount.trim();
  if (shortest(length) === 0) return t("ULTENOR.Hazard.immediate");
  return say(t, `Unit.${length.unit}.${count === "1" ? "one" : "other"}`, { count });
}

export const potencyPhrase = (kind: HazardKind, potency: number, { t }: Tongue): string =>
  POTENCIES.some((listed) => listed === potency)
    ? `${t(`ULTENOR.Hazard.potency.${kind}.${potency}`)} (+${potency})`
    : `+${potency}`;

export function harmPhrase(kind: HazardKind, { level, fadiga, paralysis, necrosis }: Row, { t, list }: Tongue): string {
  const parts = [
    level && level !== "none" && t(`ULTENOR.Level.${level}`),
    fadiga && say(t, `Effect.fatigue.${fadiga === 1 ? "one" : "other"}`, { amount: String(fadiga) }),
    paralysis && t(`ULTENOR.Hazard.paralysis.${kind}`),
    necrosis && necrosis !== "none" && t(`ULTENOR.Hazard.necrosis.${necrosis}`),
  ].filter((part) => typeof part === "string");
  return parts.length > 0 ? sentence(list(parts)) : t("ULTENOR.Hazard.noEffect");
}

/** One row of any of the generator's columns. */
export function rowPhrase(kind: HazardKind, row: Row, tongue: Tongue): string {
  const { delivery, symptom, potency, difficulty, onset, interval } = row;
  const length = onset ?? interval;
  if (delivery) return tongue.t(`ULTENOR.Hazard.delivery.${delivery}`);
  if (symptom) return tongue.t(`ULTENOR.Hazard.symptom.${symptom}`);
  if (difficulty) return tongue.t(`ULTENOR.Reason.${difficulty}`);
  if (length) return lengthPhrase(length, tongue);
  return potency === undefined ? harmPhrase(kind, row, tongue) : potencyPhrase(kind, potency, tongue);
}
