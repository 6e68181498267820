/** What an actor has promised to cards that no GM's client has applied yet. */
import { openCards } from "../cards/standing.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { manaOf } from "./pools.ts";

export interface Waiting {
  kind: string;
  round: string;
  intent: Record<string, unknown>;
}

/**
 * Only an author counts these. The GM's client, whose moment leaves at least the card itself unseen, applies cards one
 * by one, so it goes by the sheet alone.
 */
export function waitingCards({ uuid }: Actor.Implementation, { unseen }: Moment): Waiting[] {
  const own = unseen.size > 0 ? [] : openCards().filter(({ system }) => system.actor?.uuid === uuid);
  return own.map(({ system: { kind, round, intent } }) => ({ kind, round, intent }));
}

/** The sum of one figure of their intents. Anyone can post a card, so it may be no number. */
const promised = (cards: readonly Waiting[], field: string): number =>
  cards.reduce((sum, { intent }) => sum + Math.max(0, Number(intent[field]) || 0), 0);

/** Refuses unless the actor can pay. A card that spends from a pool keeps the cost in its intent, by the pool's name. */
export function requirePool(actor: Actor.Implementation, pool: "mana" | "virtude", cost: number, moment: Moment): void {
  if (cost === 0) return;
  const stored = pool === "mana" ? manaOf(actor) : actor.system.resources.virtude.value;
  const left = Math.max(0, stored - promised(waitingCards(actor, moment), pool));
  if (left < cost) forbid(moment, `lacks.${pool}`, { name: actor.party, cost, left });
}
