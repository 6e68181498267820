/** What lies ahead of a patient if nobody does anything. */
import { SECONDS } from "../terms.ts";
import type { WoundOptions } from "../wounds/body-state.ts";
import { type Change, changesBetween } from "../wounds/changes.ts";
import { runningEffects } from "../wounds/course.ts";
import { type Due, dueEvents } from "./events.ts";
import type { Patient } from "./patient.ts";

export type Prospect = { at: number } & ({ due: Due } | { change: Change } | { wait: "waiting" | "treating" });

/** Longer than any length that can be typed. */
const HORIZON = 20_000 * SECONDS.day;

/** Soonest first. What an event will bring isn't known until its dice are rolled. */
export function forecast(patient: Patient, now: number, options: WoundOptions): Prospect[] {
  const waits = runningEffects(patient.body, now).flatMap(({ effect: { subject, end } }): Prospect[] =>
    (subject === "waiting" || subject === "treating") && end !== null ? [{ at: end, wait: subject }] : [],
  );
  return [
    ...dueEvents(patient, now).map((due) => ({ at: due.at, due })),
    ...changesBetween(patient.body, now, now + HORIZON, options).map((change) => ({ at: change.at, change })),
    ...waits,
  ]
    .filter(({ at }) => at > now)
    .sort((a, b) => a.at - b.at);
}
