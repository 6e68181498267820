/** What the passing of time did, in a size that one card can store. */
import { allActors } from "../../documents/find.ts";
import { chronicle, type Stretch } from "../../rules/healing/chronicle.ts";
import type { Patient } from "../../rules/healing/patient.ts";
import type { Change } from "../../rules/wounds/changes.ts";
import { FIGHT_STATUSES, type Status } from "../../rules/wounds/facts.ts";
import type { Party } from "../../secrets.ts";
import { woundOptions } from "../../settings.ts";
import { entryFor } from "../commit/ledger.ts";
import { patientOf } from "../healing/patient.ts";
import { onceReleased } from "../holds/foresight.ts";

export interface Report {
  party: Party;
  /** An NPC that is on no scene, or is hidden there, is reported to GMs alone. */
  hidden: boolean;
  changes: Change[];
}

/** A status of the fight that has run out, told once for all who had it. */
export interface Ending {
  status: Status;
  names: Party[];
  /** How many more that are in sight, and how many that aren't. */
  more: number;
  hidden: number;
}

export interface News {
  from: number;
  to: number;
  reports: Report[];
  /** How many more actors had something happen. */
  more: number;
  ended?: Ending[];
}

/** What the ledger keeps of a card whose time played events: the news with more room, and the events' ids. */
export interface Aside {
  news: News;
  events: string[];
  /** What its card is to tell of, until that has been posted. */
  untold?: Stretch;
}

/** `only` is the uuid of the one actor to tell of. */
export type Scope = Stretch & { only?: string };

/** What has been played, and may not be stored yet. Both go by uuid. */
export interface Happened {
  /** Those that were looked at, as they are afterwards. */
  patients: ReadonlyMap<string, Patient>;
  /** How far back the news of an actor reaches, if it had an event at the very start of the stretch or before. */
  overdue: ReadonlyMap<string, number>;
}

// Only the clock writes the aside of these cards.
export const asideOf = (card: string): Aside | undefined => entryFor(card)?.aside as Aside | undefined;

/** In characters of JSON. */
export const ROOM = { card: 2800, ledger: 40_000 };
const MOST_CHANGES = 12;
const MOST_NAMES = 3;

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
  actor.isUltenor && actor.body.wounds.length + actor.body.conditions.length + actor.exposures.length > 0;

const isOfFight = (change: Change): boolean =>
  "status" in change && FIGHT_STATUSES.some((status) => status === change.status);

/** That one began is not told at all, since its own card did. */
function endingsIn(reports: readonly Report[]): Ending[] {
  return FIGHT_STATUSES.flatMap((status) => {
    const all = reports.filter(({ changes }) => changes.some((one) => one.change === "ended" && one.status === status));
    const seen = all.filter(({ hidden }) => !hidden).map(({ party }) => party);
    const names = seen.slice(0, MOST_NAMES);
    return all.length > 0 ? { status, names, more: seen.length - names.length, hidden: all.length - seen.length } : [];
  });
}

/** Deaths and player characters come first, since the rest may not fit. */
export function newsOf(stretch: Scope, space = ROOM.card, happened?: Happened): News {
  const { from, to, only } = stretch;
  const patientFor = (actor: Actor.Implementation): Patient => happened?.patients.get(actor.uuid) ?? patientOf(actor);
  const options = woundOptions();
  const whole = allActors()
    .filter((actor) => (only ? actor.uuid === only : hasFacts(actor) || happened?.patients.has(actor.uuid)))
    .flatMap((actor): Report[] => {
      const since = happened?.overdue.get(actor.uuid);
      const own = since === undefined ? stretch : { from: since, to, inclusive: true };
      const changes = chronicle(onceReleased(actor, stretch, patientFor), own, options);
      return changes.length > 0 ? [{ party: actor.party, hidden: isHidden(actor), changes }] : [];
    });
  const all = whole
    .map((report) => ({ ...report, changes: report.changes.filter((one) => !isOfFight(one)).slice(-MOST_CHANGES) }))
    .filter(({ changes }) => changes.length > 0)
    .sort((a, b) => gravity(b) - gravity(a));
  let room = space;
  const fits = (entry: object): boolean => (room -= JSON.stringify(entry).length) >= 0;
  const reports = all.filter(fits);
  const ended = endingsIn(whole).filter(fits);
  return { from, to, reports, more: all.length - reports.length, ...(ended.length > 0 && { ended }) };
}

export const isEmpty = ({ reports, ended }: News): boolean => reports.length === 0 && !ended;

/** Whether it has anything that a player may be told. */
export const isPublic = ({ reports, ended = [] }: News): boolean =>
  reports.some(({ hidden, changes }) => !hidden && changes.some(({ secret }) => !secret)) ||
  ended.some(({ names }) => names.length > 0);
