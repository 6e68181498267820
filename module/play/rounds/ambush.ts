/** Surpresa: the GM says who is caught, outright or unless they notice in time. */
import { orElse, Refusal } from "../../refusal.ts";
import type { Difficulty, Test } from "../../rules/dice/test.ts";
import type { Moment } from "../moment.ts";
import { skillOrStat } from "../procedures/skill-or-stat.ts";
import { difficultyParts, rollerOf } from "../procedures/test.ts";
import { fighters, groupProcedure } from "./group.ts";

export interface AmbushIntent {
  combat: string;
  /** The ids of combatants. */
  caught: string[];
  /** Null when they get no test. */
  difficulty: Difficulty | number | null;
}

/** Observar, or Percepção for one without that skill. Null for one that can notice nothing. */
function noticing(actor: Actor.Implementation, difficulty: Difficulty | number, moment: Moment): Test | null {
  const against = difficultyParts(difficulty);
  const subject = skillOrStat(actor, "observar", "percepcao");
  // A GM's Overrule switch is for what they ask a model to do: it wakes nobody up.
  return orElse(
    () => ({ roller: rollerOf(actor, subject, { ...moment, waived: null }), difficulty: against }),
    () => null,
  );
}

export const ambush = groupProcedure<AmbushIntent>("ambush", "surprised", ({ combat, caught, difficulty }, moment) => {
  const combatants = game.combats.get(combat)?.combatants;
  if (!combatants) throw new Refusal("round.combatGone");
  const living = fighters(caught.flatMap((id) => combatants.get(id) ?? [])).filter(
    ({ actor }) => !actor.modelAt(moment).state.dead,
  );
  if (living.length === 0) throw new Refusal("round.nobodyCaught");
  return living.map((one) => ({
    ...one,
    test: difficulty === null ? null : noticing(one.actor, difficulty, moment),
    at: moment.at,
  }));
});
