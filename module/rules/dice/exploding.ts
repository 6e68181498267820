import type { Rank } from "../terms.ts";

/** How many of the two kept dice explode: one 6 from azul on, and both of a double 6 from laranja on. */
export function explosions(rank: Rank, high: number, low: number): number {
  if (rank < 3 || high !== 6) return 0;
  return rank >= 4 && low === 6 ? 2 : 1;
}

/** The chance that one explosion, a die rolled again for as long as it shows 6, adds at least this much. */
function oneAddsAtLeast(amount: number): number {
  if (amount <= 1) return 1;
  const sixes = Math.floor((amount - 1) / 6);
  return (6 - ((amount - 1) % 6)) / 6 ** (sixes + 1);
}

/** The exact chance that this many explosions add at least `amount` between them. */
export function addsAtLeast(count: number, amount: number): number {
  if (amount <= count) return 1;
  if (count === 0) return 0;
  if (count === 1) return oneAddsAtLeast(amount);
  let chance = oneAddsAtLeast(amount);
  for (let first = 1; first < amount; first++) {
    chance += (oneAddsAtLeast(first) - oneAddsAtLeast(first + 1)) * addsAtLeast(count - 1, amount - first);
  }
  return chance;
}
