/**
 * A cloud is a template that only marks, whose card also names a poison or a disease. So it lies, moves and is removed
 * as any other, and tells the players nothing. It is read as it is laid, and whenever the clock moves on.
 */
import type { Rule } from "../../rules/dice/request.ts";
import { absorbed, linger, liveExposures } from "../../rules/hazards/cure.ts";
import { flawOf } from "../../rules/hazards/hazard.ts";
import type { Patient } from "../../rules/healing/patient.ts";
import { mark } from "../areas/freehand.ts";
import { landed } from "../areas/laying.ts";
import { laidBy } from "../areas/lying.ts";
import { modelsUnder } from "../areas/under.ts";
import { type CardMessage, cardsOfKind } from "../cards/log.ts";
import { now } from "../moment.ts";
import { exposed, exposureId, type Source } from "./exposing.ts";

export interface Cloud {
  id: string;
  source: Source;
  /** The uuids of the actors that are under it. */
  under: Set<string>;
}

/** Only a GM's word makes a template a cloud. */
export function cloudSource({ system, author }: CardMessage): Source | undefined {
  const { intent }: { intent: object } = system;
  // The cloud's prompt is all that writes this key.
  return system.kind === mark.kind && author?.isGM && "cloud" in intent ? (intent.cloud as Source) : undefined;
}

export function cloudsAt(at: number): Cloud[] {
  return cardsOfKind(mark.kind).flatMap((message) => {
    const source = cloudSource(message);
    const card = source && message.system.at <= at && !flawOf(source.hazard) ? laidBy(message)?.card : null;
    if (!source || !card?.input.drift) return [];
    const models = modelsUnder(landed(card.intent, card.input.drift), { ...now(null), at });
    return { id: card.id, source, under: new Set(models.map(({ actor }) => actor.uuid)) };
  });
}

/**
 * Exposes a patient to each cloud that it has newly come under, and notes which it is still inside. House: one cloud
 * exposes a model once. `first` is asked, with the id of each new exposure, whether it is to happen.
 */
export function* breathed(
  given: Patient,
  clouds: readonly Cloud[],
  at: number,
  first: (id: string) => boolean,
): Rule<Patient> {
  let patient = given;
  const around = clouds.filter(({ under }) => under.has(given.id));
  for (const exposure of liveExposures(given, at)) {
    const inside = around.some(({ source }) => source.uuid === exposure.source);
    if (inside !== exposure.lingering) patient = linger(patient, exposure, inside, at);
  }
  for (const { id: cloud, source } of around) {
    const id = exposureId(cloud, patient);
    if (patient.exposures.some((old) => old.id === id)) continue;
    const dosed = absorbed(patient, cloud, source.uuid, at);
    if (dosed) patient = dosed;
    else if (first(id)) patient = yield* exposed(patient, cloud, source, { at, lingering: true });
  }
  return patient;
}
