/** One fight, from initiative to its last round. */
import type { Dice } from "../dice/sources.ts";
import { initiativeBonus, testRating } from "../model/figures.ts";
import { SECONDS } from "../terms.ts";
import { dueChecks } from "../wounds/checks.ts";
import { manualCondition } from "../wounds/conditions.ts";
import { endAfter } from "../wounds/time.ts";
import type { Contender } from "./contender.ts";
import type { Encounter, WorldRules } from "./encounter.ts";
import { lot } from "./lots.ts";
import { act, passes, rollCheck } from "./tactics.ts";

export interface Ending {
  /** The index of the side that is left standing, or null for a draw. */
  winner: number | null;
  rounds: number;
}

/** A tie that Agilidade doesn't break goes by lot, so that the side listed first gains nothing. */
function inOrder(all: readonly Contender[], rules: WorldRules, dice: Dice): Contender[] {
  const shuffled: Contender[] = [];
  for (const one of all) shuffled.splice(lot(shuffled.length + 1, dice), 0, one);
  return shuffled
    .map((one) => {
      let total = initiativeBonus(one.model).total;
      for (let die = 0; die < rules.initiativeDice; die++) total += dice.d6();
      return { one, total };
    })
    .sort((a, b) => b.total - a.total || b.one.entrant.tieBreak - a.one.entrant.tieBreak)
    .map(({ one }) => one);
}

/** The Coragem test of whoever was wounded in melee, then the clock, then the checks that fall due with it. */
function endRound(one: Contender, rules: WorldRules, dice: Dice): void {
  const { courage, difficulties } = rules;
  const rating = courage && one.shaken && testRating(one.model, "coragem");
  const at = one.now + SECONDS.round;
  one.beginRound(at);
  if (rating && !one.state.helpless) {
    const difficulty = [{ reason: courage, amount: difficulties[courage] }];
    if (!passes({ roller: { rank: 0, parts: rating.parts }, difficulty }, dice)) {
      one.addCondition(manualCondition({ status: "routed", at, end: endAfter(at, 0) }));
    }
  }
  if (one.state.checks.periodic.length === 0) return;
  for (const check of dueChecks(one.body, at)) rollCheck(one, check, rules, dice);
}

/** A side has lost once all of it is helpless. */
export function fight(all: readonly Contender[], { rules, rounds: most, actions }: Encounter, dice: Dice): Ending {
  const stands = (side: number): boolean => all.some((one) => one.side === side && !one.state.helpless);
  const order = inOrder(all, rules, dice);
  for (let rounds = 1; ; rounds++) {
    for (const one of order) {
      for (let taken = 0; taken < actions && act(one, all, rules, dice);) taken++;
    }
    if (rounds < most && stands(0) && stands(1)) for (const one of order) endRound(one, rules, dice);
    const [first, second] = [stands(0), stands(1)];
    if (first !== second) return { winner: first ? 0 : 1, rounds };
    if (!first || rounds === most) return { winner: null, rounds };
  }
}
