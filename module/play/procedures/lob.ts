import { engage } from "../../rules/attack/blow.ts";
import { lob as lobRule, type Lob, type LobResult } from "../../rules/attack/lob.ts";
import type { Difficulty } from "../../rules/dice/test.ts";
import type { Procedure } from "../cards/procedure.ts";
import { aftermath } from "./aftermath.ts";
import { briefOfTest, difficultyParts } from "./test.ts";
import { typedChoice } from "./typed.ts";
import { type AttackIntent, squareUp, weaponOf } from "./wielding.ts";
import { briefOfHarm, dealsWounds } from "./wounding.ts";

export interface LobIntent extends AttackIntent {
  /** As the GM sets it. */
  difficulty: Difficulty | number;
}

/** One archer's indirect shot. */
export const lob: Procedure<LobIntent, Lob, LobResult> = {
  kind: "lob",
  attack: () => "indirect",

  prepare(cast, intent, moment) {
    typedChoice("mode", intent.mode, ["indirect"]);
    const { grip, victim, ...sides } = squareUp(cast, intent, moment);
    const { toHit, impact } = engage({ ...sides, guard: null });
    const test = { roller: toHit.attack, difficulty: difficultyParts(intent.difficulty) };
    return { ...(grip && { grip }), test, impact, victim, ...(toHit.gates && { gates: toHit.gates }) };
  },

  rule: lobRule,
  rolls: ({ grip, test }) => [test?.roll, grip?.roll],
  wounds: dealsWounds,
  brief: ({ test, harm }) => ({ ...briefOfTest(test), hit: harm !== null, ...briefOfHarm(harm) }),

  plan(played) {
    const { actor, intent, outcome } = played;
    return { actions: [actor], changes: outcome.test ? aftermath(played, weaponOf(actor, intent)) : [] };
  },
};
