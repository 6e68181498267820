/** Whose turn it is. */
import { combatOf } from "../../documents/combat.ts";
import type { Cause } from "../../refusal.ts";
import { hasStatus } from "../../rules/fight/statuses.ts";
import type { Status } from "../../rules/wounds/facts.ts";
import { setting } from "../../settings.ts";
import { aimersOf } from "../rounds/order.ts";

const has = (actor: Actor.Implementation, status: Status): boolean =>
  actor.isUltenor && hasStatus(actor.model.state, status);

/** The actor's combat, if it has an order to keep. Until someone rolls initiative there is none. */
function orderedCombat(actor: Actor.Implementation): Combat.Implementation | undefined {
  const combat = setting("enforceTurns") ? combatOf(actor) : undefined;
  return combat?.combatant && combat.turns.some(({ initiative }) => initiative !== null) ? combat : undefined;
}

export const hasTheTurn = (combat: Combat.Implementation, { uuid }: Actor.Implementation): boolean =>
  combat.combatant?.actor?.uuid === uuid;

/** Says whose turn it is instead, unless that would give a hidden combatant away. */
export function notTurn(combat: Combat.Implementation, actor: Actor.Implementation): Cause {
  const name = actor.party;
  if (aimersOf(combat).has(actor.uuid) && has(actor, "aiming")) {
    return { key: "round.aimWaits", data: { name } };
  }
  const { combatant } = combat;
  const current = combatant && !combatant.hidden && !combatant.token?.hidden && combatant.actor?.party;
  return current ? { key: "round.othersTurn", data: { name, current } } : { key: "notTurn", data: { name } };
}

/** Why it is not this actor's moment to act, or null. One that has passed picks its own moment. */
export function whyNotTurn(actor: Actor.Implementation): Cause | null {
  const combat = orderedCombat(actor);
  return !combat || hasTheTurn(combat, actor) || has(actor, "readied") ? null : notTurn(combat, actor);
}

/** Whether a model that is aiming may now shoot: everyone else has had their turn, and so have the quicker aimers. */
export function isAimersTurn(actor: Actor.Implementation): boolean {
  const combat = orderedCombat(actor);
  if (!combat) return true;
  const aimers = aimersOf(combat);
  if (!aimers.has(actor.uuid)) return whyNotTurn(actor) === null;
  const reached = combat.turns.slice(0, (combat.turn ?? -1) + 1).map((combatant) => combatant.actor?.uuid ?? "");
  return aimers.has(reached.at(-1) ?? "") && reached.includes(actor.uuid);
}
