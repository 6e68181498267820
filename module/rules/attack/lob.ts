import { die, type Rule } from "../dice/request.ts";
import { passed, test, type Test, type TestResult } from "../dice/test.ts";
import { scatterFace } from "../table/scatter.ts";
import type { Blow } from "./blow.ts";
import { type Gate, type GateRoll, isPassed, rollGates } from "./gates.ts";
import { harm, type Harm } from "./harm.ts";

/** One archer's indirect shot, which is a test and not an attack roll, so there is no defence. */
export interface Lob extends Omit<Blow, "toHit"> {
  test: Test;
  gates?: Gate[];
}

export interface LobResult {
  grip: TestResult | null;
  /** Null when the grip failed. */
  test: TestResult | null;
  /** Whether the scatter die showed a hit; null when it wasn't rolled. */
  onTarget: boolean | null;
  gates?: GateRoll[];
  harm: Harm | null;
}

/** A lone arrow that scatters is simply lost, so where it goes isn't rolled. */
export function* lob(shot: Lob): Rule<LobResult> {
  const grip = shot.grip ? yield* test(shot.grip) : null;
  const result = grip && !passed(grip) ? null : yield* test(shot.test);
  const onTarget = result && passed(result) ? scatterFace(yield* die(6, "scatter")) === "hit" : null;
  const gates = onTarget ? yield* rollGates(shot.gates) : [];
  const dealt = onTarget && gates.every(isPassed) ? yield* harm(shot.impact, shot.victim) : null;
  return { grip, test: result, onTarget, ...(gates.length > 0 && { gates }), harm: dealt };
}
