/** What changes an exposure that is under way: a cure, and entering or leaving its cloud. */
import { settled } from "../healing/levels.ts";
import { type Patient, withExposure, withWound } from "../healing/patient.ts";
import { endWhere } from "../wounds/stamps.ts";
import { type Exposure, paceOf, type Phase, phaseOf } from "./exposure.ts";
import { repaced } from "./onset.ts";

export const isLive = (phase: Phase): boolean => phase === "incubating" || phase === "active";

export const liveExposures = ({ exposures, body }: Patient, now: number): Exposure[] =>
  exposures.filter((exposure) => isLive(phaseOf(exposure, body, now)));

/** Stops it, and leaves the levels, the Fadiga and the dead tissue that it has caused so far. */
export function cure(patient: Patient, exposure: Exposure, at: number): Patient {
  const wound = patient.body.wounds.find(({ id }) => id === exposure.wound);
  if (wound && wound.at <= at) {
    const stopped = endWhere(wound, at, ({ lasts, start }) => lasts === "untilCured" || start > at);
    return withWound(patient, wound.level === "none" ? stopped : settled(stopped, at));
  }
  const averted = withExposure(patient, { ...exposure, endedAt: at });
  // The clock has been turned back, and the onset that was played is not to happen after all.
  return wound ? withWound(averted, { ...endWhere(wound, at, () => true), healedAt: at }) : averted;
}

export const cureAll = (patient: Patient, at: number): Patient =>
  liveExposures(patient, at).reduce((cured, exposure) => cure(cured, exposure, at), patient);

/** The patient once it is inside the exposure's cloud, or out of it, from `at` on. */
export function linger(patient: Patient, exposure: Exposure, lingering: boolean, at: number): Patient {
  const changed = { ...exposure, lingering };
  const [from, to] = [paceOf(exposure), paceOf(changed)];
  const wound = patient.body.wounds.find(({ id }) => id === exposure.wound);
  const moved = withExposure(patient, changed);
  return wound && from !== to ? withWound(moved, repaced(wound, Math.max(at, wound.at), from, to)) : moved;
}

/**
 * The patient once a cloud's dose has gone into what it has already, or null if it has nothing of the kind and the
 * cloud is new to it. Remembering the cloud keeps it from exposing anew once that is resisted or cured.
 */
export function absorbed(patient: Patient, cloud: string, source: string, at: number): Patient | null {
  if (patient.exposures.some(({ clouds }) => clouds?.includes(cloud))) return patient;
  const own = liveExposures(patient, at).find((exposure) => exposure.source === source);
  return own ? withExposure(patient, { ...own, clouds: [...(own.clouds ?? []), cloud] }) : null;
}
