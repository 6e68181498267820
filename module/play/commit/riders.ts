/** How a rule joins in the commit of any card. */
import type { Card } from "../cards/card.ts";
import type { Plan, Played, Procedure } from "../cards/procedure.ts";
import type { Change } from "./changes.ts";

export interface Ridden extends Played<unknown, unknown, unknown> {
  procedure: Procedure;
  /** The card's own plan, which has not been made yet. */
  plan: Plan;
}

type Rider = (played: Ridden) => Change[] | Promise<Change[]>;
type Follower = (card: Card) => Promise<void>;

const riders: Rider[] = [];
const followers: Follower[] = [];

/** Its changes are made after the card's own, and undone with them. */
export function addRider(rider: Rider): void {
  riders.push(rider);
}

export async function withRiders(played: Ridden): Promise<Plan> {
  const changes = [...played.plan.changes];
  for (const rider of riders) changes.push(...(await rider(played)));
  return { ...played.plan, changes };
}

/** Runs in the commit queue once a card is applied, and never on an undo. It may post cards, but not wait for them. */
export function onApplied(follower: Follower): void {
  followers.push(follower);
}

export async function followUp(card: Card): Promise<void> {
  for (const follower of followers) await follower(card);
}
