/** What any healing, or an hour's rest, takes away: the weakness after a paralysis, and Fadiga. */
import { isFestering } from "../hazards/exposure.ts";
import type { Body } from "../wounds/body-state.ts";
import { endOf, isWound, type Running, runningEffects } from "../wounds/course.ts";
import { paralysesBody } from "../wounds/faculties.ts";
import { changeEffect } from "../wounds/stamps.ts";
import { type Patient, withBody, withCondition, withWound } from "./patient.ts";

/** Ends one running effect, in whichever fact it is. */
function ended(patient: Patient, { fact: { id }, index }: Running, at: number): Patient {
  const fact = [...patient.body.wounds, ...patient.body.conditions].find((other) => other.id === id);
  if (!fact) return patient;
  const changed = { ...fact, ...changeEffect(fact, index, { endedAt: at }) };
  return isWound(changed) ? withWound(patient, changed) : withCondition(patient, changed);
}

export const endedAll = (patient: Patient, running: readonly Running[], at: number): Patient =>
  running.reduce((so, entry) => ended(so, entry, at), patient);

/** Each weakness, with the time from which it can be relieved: the end of its paralysis, and of what brings it back. */
function weaknesses(body: Body, now: number): (Running & { from: number })[] {
  const running = runningEffects(body, now);
  return running
    .filter(({ effect }) => effect.kind === "weakness")
    .map((entry) => {
      const ends = running
        .filter(({ fact, effect }) => fact === entry.fact && (paralysesBody(effect) || effect.lasts === "untilCured"))
        .map(({ effect }) => endOf(effect, null, now));
      return { ...entry, from: Math.max(now, ...ends) };
    });
}

const relievable = (body: Body, now: number): Running[] => weaknesses(body, now).filter(({ from }) => from <= now);

export const isWeak = (body: Body, now: number): boolean => relievable(body, now).length > 0;

export const relieved = (patient: Patient, at: number): Patient => endedAll(patient, relievable(patient.body, at), at);

/** The Fadiga that a cured poison or disease has left. That of other wounds goes only with them. */
const leftoverFadiga = (body: Body, now: number): Running | undefined =>
  runningEffects(body, now).findLast(
    ({ fact, effect }) => effect.kind === "fatigue" && isWound(fact) && fact.type === null && !isFestering(fact, now),
  );

export const isTired = (body: Body, now: number): boolean => body.fadiga > 0 || !!leftoverFadiga(body, now);

/** From when an hour's rest would do some good; Infinity if it wouldn't. */
export const easeableFrom = (body: Body, now: number): number =>
  isTired(body, now) ? now : Math.min(...weaknesses(body, now).map(({ from }) => from));

/** An hour's rest. */
export function eased(patient: Patient, at: number): Patient {
  const { body } = patient;
  const leftover = leftoverFadiga(body, at);
  const rested = leftover ? ended(patient, leftover, at) : withBody(patient, { fadiga: Math.max(0, body.fadiga - 1) });
  return relieved(rested, at);
}
