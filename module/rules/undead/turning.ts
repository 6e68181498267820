/** Esconjurar: each undead's Coragem against the cleric's Intelecto, and where those that fail end up. */
import { byProxy, type Rule } from "../dice/request.ts";
import { test, type TestResult } from "../dice/test.ts";
import { type Part, significant } from "../parts.ts";
import { heading } from "../table/measure.ts";
import { type Push, pushBack } from "../table/moves.ts";
import { distance } from "../table/plane.ts";
import type { Base } from "../table/types.ts";
import type { Walls } from "../table/walls.ts";

export interface Turning {
  intelecto: number;
  undead: readonly { level: number; coragem: Part[] }[];
}

/** The cleric's Intelecto less the undead's level, and never below 0. */
export const turningDifficulty = (intelecto: number, level: number): Part[] => [
  { reason: "clericIntelecto", amount: intelecto },
  ...significant(
    { reason: "undeadLevel", amount: -level },
    { reason: "floor", amount: Math.max(0, level - intelecto) },
  ),
];

/** One test for each undead, in order. */
export function* turn({ intelecto, undead }: Turning): Rule<TestResult[]> {
  const results: TestResult[] = [];
  for (const { level, coragem } of undead) {
    const roller = { rank: 0 as const, parts: coragem };
    results.push(yield* byProxy(test({ roller, difficulty: turningDifficulty(intelecto, level) })));
  }
  return results;
}

export interface Runner {
  base: Base;
  taxa: number;
}

/**
 * Where each runner stops, going straight away from `from`. The farthest goes first, so that a rank that flees isn't
 * in the way of the one behind it. `others` are the bases that stay.
 */
export function flights<T extends Runner>(
  from: Base,
  runners: readonly T[],
  { others, walls, tolerance }: { others: readonly Base[]; walls: Walls; tolerance: number },
): (T & Push)[] {
  const places = new Map(runners.map((runner) => [runner, runner.base]));
  return runners
    .toSorted((a, b) => distance(from, b.base) - distance(from, a.base))
    .map((runner) => {
      const { base, taxa } = runner;
      places.delete(runner);
      const away = heading(from, base, from.facing);
      const flight = pushBack(base, away, taxa, [...others, ...places.values()], walls, tolerance);
      places.set(runner, { ...base, ...flight.end });
      return { ...runner, ...flight };
    });
}
