/** Healing by a spell or a potion. */
import { wholeNumber } from "../arguments.ts";
import { cureAll } from "../hazards/cure.ts";
import { isKnown, phaseOf } from "../hazards/exposure.ts";
import { courseOf, coursesOf, isOpen, runningEffects } from "../wounds/course.ts";
import { needsStabilising, stabilise } from "../wounds/stamps.ts";
import { hurtsOf, lowered, yields } from "./levels.ts";
import { type Patient, withBody, withWound } from "./patient.ts";
import { endedAll, relieved } from "./relief.ts";

/** Stops every death timer that doesn't need magic. */
export function stabilised(patient: Patient, at: number): Patient {
  if (!needsStabilising(patient.body, at)) return patient;
  const stamps = new Map(stabilise(patient.body, at).wounds.map(({ id, changes }) => [id, changes]));
  return withBody(patient, { wounds: patient.body.wounds.map((wound) => ({ ...wound, ...stamps.get(wound.id) })) });
}

/** One level off the worst wound. With no level left anywhere, it closes one that only a fracture keeps open. */
function healedOnce(patient: Patient, at: number): Patient {
  const [worst] = hurtsOf(patient.body, at);
  const wound = worst
    ? lowered(worst.wound, at, 1)
    : coursesOf(patient.body.wounds, at).find(
        (course) => isOpen(course, at) && course.wound.effects.some((effect) => yields(effect, course.wound, at)),
      )?.wound;
  if (!wound) return patient;
  const gone = !worst || courseOf(wound, at).current.level === "none";
  return withWound(patient, gone ? { ...wound, healedAt: at } : wound);
}

/**
 * Whatever the levels, it stabilises, and ends poisons, diseases, paralysis and what only magic cures. A wound whose
 * last level it takes closes whole, bones and all. What is permanent stays.
 */
export function healedByMagic(patient: Patient, at: number, levels: number): Patient {
  wholeNumber("levels", levels, 0);
  let healed = stabilised(cureAll(relieved(patient, at), at), at);
  const magical = runningEffects(healed.body, at).filter(
    ({ effect: { lasts, subject } }) => lasts === "magicOnly" || (subject === "paralysed" && lasts !== "permanent"),
  );
  healed = endedAll(healed, magical, at);
  for (let left = levels, before; left > 0 && before !== healed; left--) healed = healedOnce((before = healed), at);
  return healed;
}

/** Whether magic would do any good that a player can know of. Counting a secret incubation would give it away. */
export function magicHelps(patient: Patient, at: number, levels: number): boolean {
  const exposures = patient.exposures.filter((exposure) => isKnown(exposure, phaseOf(exposure, patient.body, at)));
  const known = { ...patient, exposures };
  return healedByMagic(known, at, levels) !== known;
}
