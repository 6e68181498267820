/** Plays, on the active GM's client, what falls due with the clock: exposures, their onsets, rests and stays. */
import { allActors } from "../../documents/find.ts";
import type { Stretch } from "../../rules/healing/chronicle.ts";
import { dueEvents, eventId, type Passed, passTime } from "../../rules/healing/events.ts";
import type { Patient } from "../../rules/healing/patient.ts";
import { isStay } from "../../rules/healing/stays.ts";
import type { Change } from "../commit/changes.ts";
import { entries } from "../commit/ledger.ts";
import { breathed, cloudsAt } from "../hazards/clouds.ts";
import { patientChanges, patientOf } from "../healing/patient.ts";
import { careRules } from "../healing/settings.ts";
import { asideOf, type Happened } from "./news.ts";
import { unattended } from "./unattended.ts";

export interface Elapsed extends Happened {
  changes: Change[];
  /** The ids of what was played. */
  events: string[];
  /** The time to tell of: it reaches back to any event that was overdue. */
  stretch: Stretch;
}

const isUnderCare = (actor: Actor.Implementation): boolean =>
  actor.isUltenor && (actor.exposures.length > 0 || actor.body.conditions.some(isStay));

/** Undoing the GM's own passing of time gives the time back, so its events are still to come, and aren't among these. */
const undoneEvents = (): Set<string> =>
  new Set(
    entries().flatMap((entry) =>
      entry.kind === "news" && entry.state === "undone" ? (asideOf(entry.card)?.events ?? []) : [],
    ),
  );

/** Whether an event of this actor's has been undone, and has yet to be struck off. */
export function hasUndone(actor: Actor.Implementation): boolean {
  const patient = isUnderCare(actor) && patientOf(actor);
  const due = patient ? dueEvents(patient, game.time.worldTime).map((event) => eventId(patient, event)) : [];
  return due.length > 0 && due.some((id) => undoneEvents().has(id));
}

/** Rolls everything up to `to`, and changes nothing. `card` is the id that what it creates will name. */
export async function elapse(card: string, from: number, to: number): Promise<Elapsed> {
  const [clouds, undone] = [cloudsAt(from), undoneEvents()];
  const actors = allActors().filter((actor) => isUnderCare(actor) || clouds.some(({ under }) => under.has(actor.uuid)));
  const contacts: Passed["events"] = [];
  const before = actors.map(patientOf);
  const breathing: Patient[] = [];
  for (const patient of before) {
    const first = (id: string): boolean => !undone.has(id) && contacts.push({ id, patient: patient.id, at: from }) > 0;
    breathing.push(await unattended(breathed(patient, clouds, from, first)));
  }
  const { patients, events } = await unattended(passTime(breathing, { from, to, undone }, careRules()));

  const played = [...contacts, ...events];
  const overdue = new Map<string, number>();
  for (const { patient, at } of played) if (at <= (overdue.get(patient) ?? from)) overdue.set(patient, at);
  return {
    changes: actors.flatMap((actor, index) => {
      const after = patients[index];
      return after && after !== before[index] ? patientChanges(card, actor, after) : [];
    }),
    events: played.map(({ id }) => id),
    patients: new Map(patients.map((patient) => [patient.id, patient])),
    overdue,
    stretch: overdue.size === 0 ? { from, to } : { from: Math.min(...overdue.values()), to, inclusive: true },
  };
}
