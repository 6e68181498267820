/** Whoever comes out of a paralysis counts as Injuriado until the next healing or rest. */
import type { Running } from "./course.ts";
import { effect, type Effect } from "./facts.ts";
import { paralysesBody } from "./faculties.ts";

/** The weakness is stored beside its paralysis, so that it follows however and whenever that ends. */
export function withWeakness(effects: readonly Effect[]): Effect[] {
  const paralysis = effects.find(paralysesBody);
  if (!paralysis || effects.some(({ kind }) => kind === "weakness")) return [...effects];
  return [...effects, effect("weakness", paralysis.start, { lasts: "untilEnded" })];
}

export const feelsWeak = (running: readonly Running[]): boolean =>
  running.some(({ effect: { kind } }) => kind === "weakness") && !running.some((entry) => paralysesBody(entry.effect));
