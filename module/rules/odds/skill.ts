import { addsAtLeast } from "../dice/exploding.ts";
import { palette } from "../dice/palette.ts";
import { neededFor, type Test } from "../dice/test.ts";
import { totalOf } from "../parts.ts";
import type { Rank } from "../terms.ts";
import { walk } from "./walk.ts";

/** An opposing roll is followed until what is left of its chances is below this. */
const NEGLIGIBLE = 1e-15;

/** The chance that the dice reach `total` when the roller is after `needed`, which steers the amarela reroll. */
function chanceToReach(rank: Rank, needed: number | undefined, twin = false): (total: number) => number {
  const endings = new Map<string, { natural: number; chains: number; chance: number }>();
  walk(
    () => palette(rank, needed, twin),
    ({ natural, total }, chance) => {
      // Each explosion is pinned to a 1, so the total counts them; what they really add is known in closed form.
      const key = `${natural} ${total}`;
      endings.set(key, { natural, chains: total - natural, chance: chance + (endings.get(key)?.chance ?? 0) });
    },
    (request) => (request.purpose === "explosion" ? [1] : undefined),
  );
  return (total) => {
    let reach = 0;
    let miss = 0;
    for (const { natural, chains, chance } of endings.values()) {
      const share = addsAtLeast(chains, total - natural);
      reach += chance * share;
      miss += chance * (1 - share);
    }
    // Dividing by the whole makes a certainty exactly 1.
    return reach / (reach + miss);
  };
}

const chances = new Map<string, number>();

/** The exact chance that a skill roll of this rank reaches the number needed. */
export function skillChance(rank: Rank, needed: number, twin = false): number {
  const key = `${rank} ${needed} ${twin}`;
  const chance = chances.get(key) ?? chanceToReach(rank, needed, twin)(needed);
  chances.set(key, chance);
  return chance;
}

const spreads = new Map<Rank, Map<number, number>>();

/** The chance of each total when no number is needed, as for a defence. */
function spread(rank: Rank): Map<number, number> {
  const known = spreads.get(rank);
  if (known) return known;
  const reach = chanceToReach(rank, undefined);
  const totals = new Map<number, number>();
  for (let total = 2; reach(total) > NEGLIGIBLE; total++) totals.set(total, reach(total) - reach(total + 1));
  spreads.set(rank, totals);
  return totals;
}

/** The chance of success when the number needed depends on an opponent's roll. */
export function contestedChance(
  rank: Rank,
  opposingRank: Rank,
  neededAgainst: (total: number) => number,
  twin = false,
): number {
  let success = 0;
  for (const [total, chance] of spread(opposingRank)) success += chance * skillChance(rank, neededAgainst(total), twin);
  return Math.min(success, 1);
}

/** The chance of passing a test, or null for an open roll. */
export function testChance({ roller, difficulty, opponent }: Test): number | null {
  const needed = neededFor(roller.parts, difficulty ?? []).total;
  if (opponent) return contestedChance(roller.rank, opponent.rank, (total) => needed + total + totalOf(opponent.parts));
  return difficulty && skillChance(roller.rank, needed);
}
