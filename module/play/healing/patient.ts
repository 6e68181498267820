/** Reads an actor as the rules' patient, and turns the patient that they give back into changes. */
import { hazardSource } from "../../data/item/hazard.ts";
import { translate } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { Exposure } from "../../rules/hazards/exposure.ts";
import type { Patient } from "../../rules/healing/patient.ts";
import { describeCondition, describeWound } from "../../rules/wounds/describe.ts";
import type { ConditionFact, WoundFact } from "../../rules/wounds/facts.ts";
import type { Change, ItemSource } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { create, restated } from "../procedures/facts.ts";
import { shiftFadiga } from "../resources/pools.ts";

export function patientOf({ uuid, model, body, exposures }: Actor.Implementation): Patient {
  const { state: _state, ...traits } = model;
  return { id: uuid, body, exposures, traits };
}

/** Nothing but reviving helps the dead, so not even a GM overrules this. */
export function requireAlive(patient: Actor.Implementation, moment: Pick<Moment, "at" | "unseen">): void {
  if (patient.modelAt(moment).state.dead) throw new Refusal("care.dead", { name: patient.party });
}

const woundSystem = ({ id: _id, blow: _blow, type, ...fact }: WoundFact) => ({ ...fact, ...(type && { type }) });

const conditionSystem = ({ id: _id, name, ...fact }: ConditionFact) => ({ ...fact, title: name });

const progressOf = ({ id: _id, name: _name, slug: _slug, hazard: _hazard, secret: _secret, ...progress }: Exposure) =>
  progress;

/** What stores `after`. */
export function patientChanges(card: string, actor: Actor.Implementation, after: Patient): Change[] {
  const { wounds, conditions, fadiga } = after.body;
  const isNew = ({ id }: { id: string }): boolean => !actor.items.has(id);
  const made: ItemSource[] = [
    ...wounds.filter(isNew).map((wound) => ({
      _id: wound.id,
      type: "wound",
      name: describeWound(wound, wound.at, translate).title,
      system: { ...woundSystem(wound), card },
    })),
    ...conditions.filter(isNew).map((fact) => ({
      _id: fact.id,
      type: "condition",
      name: describeCondition(fact, fact.at, translate).title,
      system: { ...conditionSystem(fact), card },
    })),
    ...after.exposures.filter(isNew).map((fact) => ({
      _id: fact.id,
      type: fact.hazard.kind,
      name: fact.name,
      system: {
        ...(fact.slug && { slug: fact.slug, stockName: fact.name }),
        hazard: hazardSource(fact.hazard),
        secret: fact.secret,
        exposure: { ...progressOf(fact), card },
      },
    })),
  ];
  return [
    ...create(actor, made),
    ...wounds.flatMap((wound) => restated(actor, wound.id, woundSystem(wound))),
    ...conditions.flatMap((fact) => restated(actor, fact.id, conditionSystem(fact))),
    ...after.exposures.flatMap((exposure) => restated(actor, exposure.id, { exposure: progressOf(exposure) })),
    ...shiftFadiga(actor, fadiga - actor.body.fadiga),
  ];
}
