/** How a model comes to have a poison or a disease. The GM's client rolls for it, so that no dice give it away. */
import { requireSound } from "../../documents/hazards.ts";
import { nameOf } from "../../i18n.ts";
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import type { Rule } from "../../rules/dice/request.ts";
import { liveExposures } from "../../rules/hazards/cure.ts";
import { type Contact, expose as exposeRule } from "../../rules/hazards/exposure.ts";
import type { Hazard } from "../../rules/hazards/hazard.ts";
import { passTime } from "../../rules/healing/events.ts";
import { type Patient, withExposure } from "../../rules/healing/patient.ts";
import type { Label } from "../../rules/parts.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { post } from "../cards/post.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { unattended } from "../clock/unattended.ts";
import type { Change } from "../commit/changes.ts";
import { patientChanges, patientOf } from "../healing/patient.ts";
import { careRules, careSetting } from "../healing/settings.ts";
import { forbid } from "../overrule.ts";

/** All that an exposure needs of its item, so that a card still works once the item is edited or gone. */
export interface Source extends Label {
  uuid: string;
  hazard: Hazard;
  secret: boolean;
}

export function sourceOf({ uuid, label, system }: Item.OfType<"poison" | "disease">): Source {
  return { uuid: system.exposure?.source ?? uuid, ...label, hazard: system.traits, secret: system.secret };
}

/** House: a second dose of what a model has already adds nothing. */
export const hasAlready = (patient: Patient, { uuid }: Source, at: number): boolean =>
  liveExposures(patient, at).some(({ source }) => source === uuid);

type Place = Pick<Contact, "at"> & Partial<Pick<Contact, "location" | "lingering">>;

/** `cause` is the id of the card that brings it, from which its own ids are made. */
export function* exposed(patient: Patient, cause: string, source: Source, place: Place): Rule<Patient> {
  const { uuid, name, slug, hazard, secret } = source;
  const { at, location = null, lingering = false } = place;
  const id = exposureId(cause, patient);
  const contact = { at, secret, location, wound: stableId(id, "wound"), source: uuid, lingering };
  const progress = yield* exposeRule(hazard, contact, careSetting("testAtContact"));
  return withExposure(patient, { ...progress, id, name, ...(slug && { slug }), hazard });
}

export const exposureId = (cause: string, { id }: Pick<Patient, "id">): string => stableId(cause, "exposure", id);

/** The exposure, and whatever of it happens at once. */
export async function exposureChanges(
  card: string,
  victim: Actor.Implementation,
  source: Source,
  place: Place,
): Promise<Change[]> {
  const before = patientOf(victim);
  const { exposures } = await unattended(exposed(before, card, source, place));
  // Whatever else is due belongs to the clock's card.
  const conditions = before.body.conditions.map((fact) => ({ ...fact, stay: null }));
  const alone = { ...before, body: { ...before.body, conditions }, exposures: exposures.slice(-1) };
  const { patients } = await unattended(passTime([alone], { from: place.at, to: place.at }, careRules()));
  return patients.flatMap((after) =>
    patientChanges(card, victim, { ...after, body: { ...after.body, conditions: before.body.conditions } }),
  );
}

export const expose: Procedure<Source, object, null> = {
  kind: "expose",
  gmOnly: true,
  rule: noDice,

  prepare(cast, source, moment) {
    const target = required(cast, "target");
    const name = target.party;
    requireSound(nameOf(source), source.hazard);
    if (target.modelAt(moment).state.dead) throw new Refusal("cannotAct.dead", { name });
    if (hasAlready(patientOf(target), source, moment.at))
      forbid(moment, "hazard.again", { name, what: nameOf(source) });
    return {};
  },

  plan: async (played) => ({
    changes: await exposureChanges(played.id, required(played, "target"), played.intent, { at: played.moment.at }),
  }),
};

export function exposeTo(target: Actor.Implementation, item: Item.OfType<"poison" | "disease">): Promise<unknown> {
  const source = sourceOf(item);
  return post(expose, { target }, source, source.secret ? { audience: audienceOf(true) } : {});
}
