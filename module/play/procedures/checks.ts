/** The tests that wounds call for. */
import { Refusal } from "../../refusal.ts";
import type { Rule } from "../../rules/dice/request.ts";
import { passed, test, type Test, type TestResult } from "../../rules/dice/test.ts";
import { checkTest } from "../../rules/model/checks.ts";
import { holdingTest } from "../../rules/model/hands.ts";
import type { Model } from "../../rules/model/model.ts";
import type { Side } from "../../rules/terms.ts";
import type { ActiveCheck } from "../../rules/wounds/body-state.ts";
import { checkOutcome, type DueCheck } from "../../rules/wounds/checks.ts";
import { difficulties } from "../../settings.ts";
import { type Played, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { createConditions, stamp } from "./facts.ts";
import { briefOfTest } from "./test.ts";

export interface Attempt {
  test: Test | null;
}

/** A deed that may or may not need a test. */
export type Deed<Intent = object> = Procedure<Intent, Attempt, TestResult | null>;

function* attempt(input: Attempt): Rule<TestResult | null> {
  return input.test && (yield* test(input.test));
}

/** The part of a procedure that is the same for every deed. */
export const DEED = { rule: attempt, brief: briefOfTest, rolls: (result: TestResult | null) => [result?.roll] };

export const succeeded = (result: TestResult | null): boolean => !result || passed(result);

export const testFor = (model: Model, check: ActiveCheck | undefined): Test | null =>
  check ? checkTest(model, check, difficulties()) : null;

/** The test to hold something in these hands, if a wound calls for one. */
export const gripTest = (model: Model, hands: readonly Side[]): Test | null =>
  holdingTest(model, hands, difficulties()) ?? null;

export function checkChanges(played: Played<unknown, Attempt, TestResult | null>, check: ActiveCheck): Change[] {
  const actor = required(played, "actor");
  if (!actor.items.has(check.wound)) throw new Refusal("gone.fact");
  const { stamps, created } = checkOutcome(actor.body, check, succeeded(played.outcome), played.moment.at);
  return [...stamp(actor, stamps), ...createConditions(played.id, actor, created)];
}

/** A test that falls due with the clock. */
export const pain: Deed<{ check: DueCheck }> = {
  ...DEED,
  kind: "pain",
  gmOnly: true,
  prepare: (cast, { check }, moment) => ({ test: testFor(required(cast, "actor").modelAt(moment), check) }),
  plan: (played) => ({ changes: checkChanges(played, played.intent.check) }),
};

/** The test to walk on an injured leg. A failure only loses the move, so it stores nothing. */
export const walk: Deed = {
  ...DEED,
  kind: "walk",
  prepare(cast, _intent, moment) {
    const model = required(cast, "actor").modelAt(moment);
    return { test: testFor(model, model.state.checks.walking[0]) };
  },
};
