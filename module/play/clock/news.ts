/** What the passing of time did, in a size that one card can store. */
import { allActors } from "../../documents/find.ts";
import { type Change, changesBetween } from "../../rules/wounds/changes.ts";
import type { Party } from "../../secrets.ts";
import { woundOptions } from "../../settings.ts";

export interface Report {
  party: Party;
  /** An NPC that is on no scene, or is hidden there, is reported to GMs alone. */
  hidden: boolean;
  changes: Change[];
}

export interface News {
  from: number;
  to: number;
  reports: Report[];
  /** How many more actors had something happen. */
  more: number;
}

/** In characters of JSON. */
const ROOM = 2800;
const MOST_CHANGES = 6;

export function isHidden(actor: Actor.Implementation): boolean {
  if (actor.hasPlayerOwner) return false;
  if (actor.token) return actor.token.hidden;
  return !game.scenes.some(({ tokens }) =>
    tokens.some((token) => token.actorLink && token.actorId === actor.id && !token.hidden),
  );
}

const gravity = ({ changes, party }: Report): number =>
  2 * Number(changes.some(({ change }) => change === "killed" || change === "awaitingConfirmation")) +
  Number(!party.npc);

export const hasFacts = (actor: Actor.Implementation): boolean =>
  actor.isUltenor && actor.body.wounds.length + actor.body.conditions.length > 0;

/** Deaths and player characters come first, since the rest may not fit. */
export function newsOf(from: number, to: number): News {
  const options = woundOptions();
  const all = allActors()
    .filter(hasFacts)
    .flatMap((actor): Report[] => {
      const changes = changesBetween(actor.body, from, to, options).slice(-MOST_CHANGES);
      return changes.length > 0 ? [{ party: actor.party, hidden: isHidden(actor), changes }] : [];
    })
    .sort((a, b) => gravity(b) - gravity(a));
  let room = ROOM;
  const reports = all.filter((report) => (room -= JSON.stringify(report).length) >= 0);
  return { from, to, reports, more: all.length - reports.length };
}
