/** Whose turn it is. */
import { combatOf } from "../../documents/combat.ts";
import type { Cause } from "../../refusal.ts";
import { hasStatus } from "../../rules/fight/statuses.ts";
import { setting } from "../../settings.ts";

/** Why it is not this actor's moment to act, or null. Until initiative is rolled there is no order to keep. */
export function whyNotTurn(actor: Actor.Implementation): Cause | null {
  const current = combatOf(actor)?.combatant;
  if (!setting("enforceTurns") || !current || current.initiative === null) return null;
  if (current.actor?.uuid === actor.uuid || hasStatus(actor.model.state, "readied")) return null;
  return { key: "notTurn", data: { name: actor.party } };
}

/** Whether a model that is aiming may now shoot, which it does after everyone else. */
export const isAimersTurn = (actor: Actor.Implementation): boolean => whyNotTurn(actor) === null;
