import { nameOf } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { passed, test, type Test, type TestResult } from "../../rules/dice/test.ts";
import type { TimedModifier } from "../../rules/magic/spell.ts";
import { activationTest } from "../../rules/magic/talent.ts";
import type { Label } from "../../rules/parts.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { briefOfTest } from "../procedures/test.ts";
import { shiftVirtude } from "../resources/pools.ts";
import { requirePool, waitingCards } from "../resources/waiting.ts";
import { giveModifiers, modifiersFrom } from "./timed.ts";

export const talentsOf = (actor: Actor.Implementation): Item.OfType<"trait">[] =>
  actor.itemsOf("trait").filter(({ system }) => system.activation === "roll");

export interface TalentIntent {
  trait: string;
  virtude: number;
}

export interface TalentInput {
  label: Label;
  test: Test;
  modifiers: TimedModifier[];
}

/** One action and 2d6 at 6+. House default: its Virtude is spent even if the roll fails. */
export const talent: Procedure<TalentIntent, TalentInput, TestResult> = {
  kind: "talent",
  rule: (input) => test(input.test),
  brief: briefOfTest,
  rolls: ({ roll }) => [roll],

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const trait = talentsOf(actor).find(({ id }) => id === intent.trait);
    if (!trait) throw new Refusal("gone.item");
    const { virtude, rounds, given } = trait.system;
    if (intent.virtude !== virtude) throw new Refusal("stale");
    const effort = requireAction(actor, moment);
    const named = { name: actor.party, talent: trait.label };
    if (modifiersFrom(actor, intent.trait, moment).length > 0) forbid(moment, "talent.active", named);
    if (waitingCards(actor, moment).some((card) => card.kind === talent.kind && card.intent.trait === intent.trait))
      throw new Refusal("talent.waiting", named);
    requirePool(actor, "virtude", virtude, moment);
    return {
      label: trait.label,
      test: activationTest(actor.modelAt(moment), effort),
      modifiers: given.map((modifier) => ({ ...modifier, rounds })),
    };
  },

  plan(played) {
    const { intent, input, outcome } = played;
    const actor = required(played, "actor");
    const from = { source: intent.trait, name: nameOf(input.label) };
    const given = passed(outcome) ? giveModifiers(played, actor, from, input.modifiers) : [];
    return { actions: [actor], changes: [...shiftVirtude(actor, -intent.virtude), ...given] };
  },
};
