/** All that a span of time did to a patient. It is read from the facts, so it is the same however time was passed. */
import { type Exposure, withstood } from "../hazards/exposure.ts";
import type { Body, WoundOptions } from "../wounds/body-state.ts";
import { type Change, changesBetween } from "../wounds/changes.ts";
import type { Patient } from "./patient.ts";
import { isStay, placeOf, type StayFact } from "./stays.ts";

/** What has been played of one exposure. */
export function ofExposure(exposure: Exposure, { wounds }: Pick<Body, "wounds">): Change[] {
  const { at, test, secret, hazard, struck, onsetAt, endedAt, wound: id } = exposure;
  const level = wounds.find((wound) => wound.id === id)?.level;
  const changes: Change[] = [{ at, change: "exposed", against: hazard.kind, ...(secret && { secret }) }];
  if (test) {
    changes.push({
      ...test,
      change: "tested",
      against: hazard.kind,
      passed: withstood(test),
      ...(secret && { secret }),
    });
  }
  if (struck && endedAt === null && level) {
    changes.push({ at: onsetAt, change: "sickened", against: hazard.kind, level });
  }
  return changes;
}

function ofStay(fact: StayFact, from: number, to: number): Change[] {
  const { tests, eased, due } = fact.stay;
  const hours = eased.filter((at) => from < at && at <= to);
  const [last, end] = [hours.at(-1), fact.effects[0]?.endedAt ?? null];
  return [
    ...(last === undefined ? [] : [{ at: last, change: "eased", fadiga: hours.length } as const]),
    ...tests.map((test): Change => ({ ...test, change: "tested", against: "rest", passed: withstood(test) })),
    ...(end !== null && due === null && placeOf(fact) === "centre" ? [{ at: end, change: "discharged" } as const] : []),
  ];
}

/** After `from`, up to and including `to`. */
export interface Stretch {
  from: number;
  to: number;
  /** Set where events were played late, or at `from` itself, so that those of that instant are news too. */
  inclusive?: boolean;
}

/** An onset says so itself. */
const isOnset = (change: Change): boolean =>
  change.change === "started" && (change.status === "poisoned" || change.status === "diseased");

/** In order of time. */
export function chronicle(patient: Patient, { from, to, inclusive }: Stretch, options: WoundOptions): Change[] {
  const played = [
    ...patient.exposures.flatMap((exposure) => ofExposure(exposure, patient.body)),
    ...patient.body.conditions.filter(isStay).flatMap((fact) => ofStay(fact, from, to)),
  ].filter(({ at }) => (inclusive ? from <= at : from < at) && at <= to);
  const derived = changesBetween(patient.body, from, to, options).filter((change) => !isOnset(change));
  return [...played, ...derived].sort((a, b) => a.at - b.at);
}
