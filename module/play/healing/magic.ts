import { healedByMagic, magicHelps } from "../../rules/healing/magic.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { patientChanges, patientOf, requireAlive } from "./patient.ts";

/**
 * What a spell or a potion does: `levels` come off, the worst wound first, and whatever magic ends is ended. It gives
 * no changes where there is nothing to heal, and refuses the dead.
 */
export function healByMagic(
  { id, moment }: { id: string; moment: Moment },
  patient: Actor.Implementation,
  { levels }: { levels: number },
): Change[] {
  requireAlive(patient, moment);
  return patientChanges(id, patient, healedByMagic(patientOf(patient), moment.at, levels));
}

/** Whether a spell or a potion has anything to heal, as far as a player may know. It refuses the dead. */
export function needsMagic(patient: Actor.Implementation, moment: Moment, levels: number): boolean {
  requireAlive(patient, moment);
  return magicHelps(patientOf(patient), moment.at, levels);
}
