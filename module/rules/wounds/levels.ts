import { LEVELS, type Level } from "../terms.ts";

/** The lasting levels, from the worst, with what each takes off every roll. */
export const LASTING_LEVELS = [
  { level: "muitoFerido", penalty: -8, reason: "woundMuitoFerido" },
  { level: "duplamenteFerido", penalty: -6, reason: "woundDuplamenteFerido" },
  { level: "ferido", penalty: -4, reason: "woundFerido" },
  { level: "injuriado", penalty: -2, reason: "woundInjuriado" },
] as const;

/** At this total of lasting penalties a model falls and starts to die. */
export const FATAL_TOTAL = -10;

export const severity = (level: Level): number => LEVELS.indexOf(level);

/** The worst lasting level that a penalty reaches. */
export const lastingLevel = (penalty: number) => LASTING_LEVELS.find((lasting) => penalty <= lasting.penalty);

/** Incapacitado and Morte have no penalty of their own, but a wound that worsened into them keeps the last it had. */
export function penaltyOf(level: Level, dealt: Level): number {
  if (severity(dealt) >= severity("incapacitado")) return 0;
  return LASTING_LEVELS.find((lasting) => severity(level) >= severity(lasting.level))?.penalty ?? 0;
}
