import type { Rank } from "../terms.ts";
import { addsAtLeast, explosions } from "./exploding.ts";

/** It keeps a rounding error from turning a tie into a gain. */
const MARGIN = 1 + 1e-9;

const success = (rank: Rank, one: number, other: number, needed: number): number =>
  addsAtLeast(explosions(rank, Math.max(one, other), Math.min(one, other)), needed - one - other);

const meanOverDie = (value: (face: number) => number): number =>
  [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + value(face) / 6, 0);

const raisesTheChance = (rank: Rank, high: number, low: number, needed: number): boolean =>
  meanOverDie((other) => success(rank, high, other, needed)) > success(rank, high, low, needed) * MARGIN;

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

/** Whether a double weapon's wielder should throw both dice again, rather than keep them or reroll the lower. */
export function bothHelp(rank: Rank, high: number, low: number, needed: number | undefined): boolean {
  if (needed === undefined) return high <= 3;
  const afresh = meanOverDie((first) => meanOverDie((second) => success(rank, first, second, needed)));
  const best = Math.max(
    success(rank, high, low, needed),
    meanOverDie((other) => success(rank, high, other, needed)),
  );
  return afresh > best * MARGIN;
}
