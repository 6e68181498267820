import type { Rank } from "../terms.ts";
import { addsAtLeast, explosions } from "./exploding.ts";

function raisesTheChance(rank: Rank, high: number, low: number, needed: number): boolean {
  const success = (other: number): number =>
    addsAtLeast(explosions(rank, Math.max(high, other), Math.min(high, other)), needed - high - other);
  let rerolled = 0;
  for (let other = 1; other <= 6; other++) rerolled += success(other) / 6;
  // The margin keeps a rounding error from turning a tie into a gain.
  return rerolled > success(low) * (1 + 1e-9);
}

const verdicts = new Map<number, boolean>();

/** Whether to take the amarela reroll: exactly when it raises the chance of success, or on a 3 or less if unknown. */
export function rerollHelps(rank: Rank, high: number, low: number, needed: number | undefined): boolean {
  if (needed === undefined) return low <= 3;
  if (high + low >= needed) return false;
  const key = needed * 1000 + rank * 100 + high * 10 + low;
  let verdict = verdicts.get(key);
  if (verdict === undefined) verdicts.set(key, (verdict = raisesTheChance(rank, high, low, needed)));
  return verdict;
}
