import { BASE_TARGET, type Difficulty, type Test } from "../dice/test.ts";
import type { ActiveCheck } from "../wounds/body-state.ts";
import { testRating } from "./figures.ts";
import type { Model } from "./model.ts";

/** The test that a wound calls for: a flat number to reach, or a stat against a difficulty. */
export function checkTest(model: Model, check: ActiveCheck, difficulties: Record<Difficulty, number>): Test {
  const { needed, difficulty, stat } = check;
  if (needed !== null) {
    return { roller: { rank: 0, parts: [] }, difficulty: [{ reason: "injury", amount: needed - BASE_TARGET }] };
  }
  const named = difficulty ?? "facil";
  return {
    roller: { rank: 0, parts: testRating(model, stat).parts },
    difficulty: [{ reason: named, amount: difficulties[named] }],
  };
}
