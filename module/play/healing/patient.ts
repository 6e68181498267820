/** Reads an actor as the rules' patient, and turns the patient that they give back into changes. */
import { bodyOf } from "../../documents/snapshot.ts";
import { translate } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { Exposure } from "../../rules/hazards/exposure.ts";
import type { Patient } from "../../rules/healing/patient.ts";
import { describeCondition, describeWound } from "../../rules/wounds/describe.ts";
import type { ConditionFact, WoundFact } from "../../rules/wounds/facts.ts";
import type { Change, ItemSource } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { create, differences } from "../procedures/facts.ts";
import { shiftFadiga } from "../resources/pools.ts";

export type HazardItem = Item.OfType<"poison" | "disease">;

export const hazardsOn = (actor: Actor.Implementation): HazardItem[] => [
  ...actor.itemsOf("poison"),
  ...actor.itemsOf("disease"),
];

/** Without what the `unseen` cards created. */
export function patientOf(actor: Actor.Implementation, unseen?: Moment["unseen"]): Patient {
  const { state: _state, ...traits } = actor.model;
  const exposures = hazardsOn(actor).flatMap(({ system }) =>
    unseen?.has(system.exposure?.card ?? "") ? [] : (system.fact ?? []),
  );
  return { id: actor.uuid, body: unseen ? bodyOf(actor, unseen) : actor.body, exposures, traits };
}

/** Nothing but reviving helps the dead, so not even a GM overrules this. */
export function requireAlive(patient: Actor.Implementation, moment: Pick<Moment, "at" | "unseen">): void {
  if (patient.modelAt(moment).state.dead) throw new Refusal("care.dead", { name: patient.party });
}

const woundSystem = ({ id: _id, blow: _blow, type, ...fact }: WoundFact) => ({ ...fact, ...(type && { type }) });

const conditionSystem = ({ id: _id, name, ...fact }: ConditionFact) => ({ ...fact, title: name });

export const exposureSystem = ({ id: _id, hazard: _hazard, secret: _secret, ...exposure }: Exposure) => ({ exposure });

/** What stores `after`. An exposure that the actor doesn't have yet is the caller's to create. */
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
  ];
  const set = (id: string, system: object): Change[] => {
    const item = actor.items.get(id);
    const fields = item ? differences("system", item.toObject().system, system) : [];
    return item && fields.length > 0 ? [{ op: "set", uuid: item.uuid, fields }] : [];
  };
  return [
    ...create(actor, made),
    ...wounds.flatMap((wound) => set(wound.id, woundSystem(wound))),
    ...conditions.flatMap((fact) => set(fact.id, conditionSystem(fact))),
    ...after.exposures.flatMap((exposure) => set(exposure.id, exposureSystem(exposure))),
    ...shiftFadiga(actor, fadiga - actor.body.fadiga),
  ];
}
