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

/** The levels that healing and rest move through. */
export const RUNGS = ["none", "injuriado", "ferido", "duplamenteFerido", "muitoFerido", "incapacitado"] as const;
export const TOP_RUNG = RUNGS.length - 1;

/** How many levels there are to heal. A death that waits for the GM heals as Incapacitado does. */
export const rungOf = (level: Level): number =>
  Math.max(0, Math.min(TOP_RUNG, severity(level) - severity("atordoado")));

/** The worst lasting level that a penalty reaches. */
export const lastingLevel = (penalty: number) => LASTING_LEVELS.find((lasting) => penalty <= lasting.penalty);

/** Incapacitado and Morte have no penalty of their own, but a wound that worsened into them keeps the last it had. */
export function penaltyOf(level: Level, mildest: Level): number {
  if (Math.min(severity(level), severity(mildest)) >= severity("incapacitado")) return 0;
  return LASTING_LEVELS.find((lasting) => severity(level) >= severity(lasting.level))?.penalty ?? 0;
}
