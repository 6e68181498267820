import { orWarn, Refusal } from "../refusal.ts";
import type { TestResult } from "../rules/dice/test.ts";
import { readCard } from "./cards/card.ts";
import { post } from "./cards/post.ts";
import { succeeded, walk } from "./procedures/checks.ts";

export function requireAbleToWalk({ model, party }: Actor.Implementation): void {
  const { cannotAct, can } = model.state;
  if (cannotAct) throw new Refusal(`cannotAct.${cannotAct}`, { name: party });
  if (!can.walk) throw new Refusal("cannotWalk", { name: party });
}

/** Whether a player may move this actor's token now. An injured leg's test is rolled here. */
export async function mayWalk(actor: Actor.Implementation): Promise<boolean> {
  const allowed = await orWarn(async () => {
    requireAbleToWalk(actor);
    if (actor.model.state.checks.walking.length === 0) return true;
    const message = await post(walk, { actor }, {});
    const step = message && readCard(message)?.step;
    return !!step?.done && succeeded(step.value as TestResult | null);
  });
  return allowed === true;
}
