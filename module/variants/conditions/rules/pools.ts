/** PV, CF and PM, and the conditions that follow from them. */
import type { Pool } from "./entry.ts";
import { begin, end } from "./onset.ts";
import { activeAt, leftIn, type Sufferer } from "./sufferer.ts";
import { ALL_GRADES, rowOf } from "./table.ts";

const NEAR_DEATH = 5;

export const canRecover = ({ facts }: Sufferer, at: number): boolean =>
  !activeAt(facts, at).some(({ effects }) => effects.noRecovery);

/** Moves a pool, within 0 and its maximum. A condition begins as a line is crossed, not for as long as it stays so. */
export function shiftPool(sufferer: Sufferer, pool: Pool, by: number, at: number): Sufferer {
  const { vitals } = sufferer;
  const { max } = vitals[pool];
  const from = leftIn(vitals, pool);
  const to = Math.min(max, Math.max(0, from + by));
  if (to === from) return sufferer;
  const after = { ...sufferer, vitals: { ...vitals, [pool]: { max, lost: max - to } } };
  const spent = ALL_GRADES.find((graded) => rowOf(graded)?.pool === pool);
  if (to === 0) return begin(after, spent ?? { kind: "faint", grade: 1 }, at);
  if (spent) return from === 0 ? end(after, ({ kind }) => kind === spent.kind, at) : after;
  const line = Math.max(vitals.resistance, NEAR_DEATH);
  return from >= line && to < line ? begin(after, { kind: "brink", grade: 1 }, at) : after;
}
