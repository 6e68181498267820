import { orWarn } from "../refusal.ts";
import type { TestResult } from "../rules/dice/test.ts";
import { hasStatus } from "../rules/fight/statuses.ts";
import { readCard } from "./cards/card.ts";
import { post } from "./cards/post.ts";
import { type Moment, now } from "./moment.ts";
import { forbid } from "./overrule.ts";
import { succeeded, walk } from "./procedures/checks.ts";

const BONDS = ["strangled", "held", "holding"] as const;

/** The hold that keeps a model where it is, if any does. */
export function bondOf(actor: Actor.Implementation, moment: Moment): (typeof BONDS)[number] | undefined {
  const { state } = actor.modelAt(moment);
  return BONDS.find((bond) => hasStatus(state, bond));
}

export function requireAbleToWalk(actor: Actor.Implementation, moment: Moment): void {
  const { cannotAct, can } = actor.modelAt(moment).state;
  const [name, bond] = [actor.party, bondOf(actor, moment)];
  if (cannotAct) forbid(moment, `cannotAct.${cannotAct}`, { name });
  if (!can.walk) forbid(moment, "cannotWalk", { name });
  if (bond) forbid(moment, `moving.bound.${bond}`, { name });
}

/** Whether a player may move this actor's token now. An injured leg's test is rolled here. */
export async function mayWalk(actor: Actor.Implementation): Promise<boolean> {
  const allowed = await orWarn(async () => {
    requireAbleToWalk(actor, now(actor));
    if (actor.model.state.checks.walking.length === 0) return true;
    const message = await post(walk, { actor }, {});
    const step = message && readCard(message)?.step;
    return !!step?.done && succeeded(step.value as TestResult | null);
  });
  return allowed === true;
}
