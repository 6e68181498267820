import { SKILLS } from "../../data/item/skill.ts";
import { Refusal } from "../../refusal.ts";
import { type Aid, type Aided, aided, type Aim, AIMS, firstAid as rule } from "../../rules/healing/first-aid.ts";
import { treatmentsFor, waitAfter, waitEnd, waiting } from "../../rules/healing/first-aid.ts";
import { SECONDS } from "../../rules/terms.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { type Moment, requireAction, roundOf } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { createConditions } from "../procedures/facts.ts";
import { trainedSkill } from "../procedures/skill-or-stat.ts";
import { briefOfTest, difficultyParts, rollerOf } from "../procedures/test.ts";
import { patientChanges, patientOf, requireAlive } from "./patient.ts";
import { requireAtHand } from "./reach.ts";
import { careSetting } from "./settings.ts";
import { exhaust, suppliesFor } from "./supplies.ts";

export interface AidInput extends Aid {
  /** The seconds that the try takes; 0 for one that is a single action. */
  length: number;
  /** Whether a total failure uses the supplies up. */
  supplied: boolean;
}

/**
 * What a wait bars. House: after a try at a wound nobody tries again, but a failed cure bars only that healer, or a
 * quick poison would kill on one bad roll.
 */
const barred = ({ aim, fact }: Aim, healer: Actor.Implementation): string[] =>
  aim === "cure" ? [fact, healer.uuid] : [];

/** A refusal is stored in no one's language, and these symbols are the same in both. */
const short = (seconds: number): string =>
  seconds > SECONDS.hour ? `${Math.ceil(seconds / SECONDS.hour)} h` : `${Math.ceil(seconds / 60)} min`;

/** Waits are read as they are now, not as the card's author saw them, so that two tries at once don't both count. */
function requireTime(
  healer: Actor.Implementation,
  patient: Actor.Implementation,
  aim: Aim,
  length: number,
  moment: Moment,
) {
  const { at } = moment;
  const name = patient.party;
  const wait = waitEnd(patient.body, "waiting", barred(aim, healer), at);
  if (wait !== null) forbid(moment, "care.tooSoon", { name, wait: short(wait - at) });
  if (aim.aim === "cure") return;
  if (roundOf(healer) || roundOf(patient)) forbid(moment, "care.inFight");
  const busy = waitEnd(healer.body, "treating", [], at);
  if (busy !== null) forbid(moment, "care.busy", { name: healer.party, wait: short(busy - at) });
  const { dying } = patient.modelAt(moment).state;
  if (dying && dying.at <= at + length) forbid(moment, "care.diesFirst", { name });
}

/** One try at Primeiros Socorros. Its result shows at once, and the time that it takes is a wait before the next. */
export const firstAid: Procedure<Aim, AidInput, Aided> = {
  kind: "firstAid",

  prepare(cast, intent, moment) {
    const [healer, patient] = [required(cast, "actor"), required(cast, "target")];
    const name = patient.party;
    requireAlive(patient, moment);
    if (!AIMS.includes(intent.aim)) throw new Refusal("unreadable");
    const treatment = treatmentsFor(patientOf(patient), moment.at).find(
      ({ aim, fact }) => aim === intent.aim && fact === intent.fact,
    );
    if (!treatment) throw new Refusal(`care.nothing.${intent.aim}`, { name });
    const { aim, difficulty } = treatment;
    const length = aim === "cure" ? 0 : careSetting("firstAidMinutes") * 60;
    const effort = requireAction(healer, moment);
    const roller = rollerOf(healer, trainedSkill(healer, SKILLS.firstAid, moment), moment, effort);
    const needsSupplies = careSetting("requireSupplies");
    const supplied = needsSupplies && suppliesFor(healer, patient).length > 0;
    if (needsSupplies && !supplied) forbid(moment, "care.noSupplies", { name: healer.party });
    requireTime(healer, patient, intent, length, moment);
    requireAtHand(healer, patient, moment);
    const test = { roller, difficulty: difficultyParts(difficulty) };
    return { aim, test, doubles: careSetting("doubleHealing"), length, supplied };
  },

  rule,
  rolls: ({ result }) => [result.roll],
  brief: ({ result, levels, days }) => ({ ...briefOfTest(result), levels, days }),

  plan(played) {
    const { id, intent, input, outcome, moment } = played;
    const [healer, patient] = [required(played, "actor"), required(played, "target")];
    const { at } = moment;
    const wait = waitAfter(outcome, input.length);
    const busy = input.length > 0 ? [waiting("treating", [], at, input.length)] : [];
    const changes = [
      ...patientChanges(id, patient, aided(patientOf(patient), intent, outcome, at)),
      ...createConditions(id, patient, wait > 0 ? [waiting("waiting", barred(intent, healer), at, wait)] : []),
      ...createConditions(id, healer, busy, `${id}/healer`),
      ...(input.supplied && outcome.result.degree === "totalFailure" ? exhaust(suppliesFor(healer, patient)) : []),
    ];
    return { actions: [healer], changes };
  },
};
