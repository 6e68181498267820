/** A poison or a disease. On an actor it is a copy, whose `exposure` says how far it has come. */
import { DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import type { Exposure } from "../../rules/hazards/exposure.ts";
import { DELIVERIES, type Hazard, HAZARD_LEVELS, NECROSES, SYMPTOMS } from "../../rules/hazards/hazard.ts";
import { LENGTH_UNITS } from "../../rules/hazards/lengths.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { amount, choice, choiceOrNull, flag, text, timeOrNull, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";
import { OPTIONAL, vigorTestSchema } from "./facts.ts";

const { ArrayField, SchemaField, StringField } = foundry.data.fields;

const length = (initial: string) =>
  new SchemaField({
    amount: new StringField({ required: true, nullable: false, blank: true, initial }),
    unit: choice(LENGTH_UNITS, "round"),
  });

const schema = () => ({
  ...itemSchema(),
  hazard: new SchemaField({
    /** A poison reads the first of these two, and a disease the second. */
    delivery: choice(DELIVERIES, "wound"),
    symptom: choice(SYMPTOMS, "fever"),
    onset: length("1"),
    potency: whole(0, 0, 30),
    level: choice(HAZARD_LEVELS, "injuriado"),
    fadiga: whole(0, 0, 20),
    paralysis: flag(),
    necrosis: choice(NECROSES, "none"),
    interval: length("1d6"),
    difficulty: choice(DIFFICULTY_NAMES, "moderado"),
  }),
  /** Whether only a GM knows of an exposure until its symptoms show. */
  secret: flag(true),
  exposure: new SchemaField(
    {
      /** The id of the card that made it. */
      card: text(),
      at: amount(),
      location: choiceOrNull(LOCATIONS),
      wound: text(),
      source: text(),
      lingering: flag(),
      testAt: amount(),
      onsetAt: amount(),
      every: amount(),
      test: new SchemaField(vigorTestSchema(), OPTIONAL),
      struck: flag(),
      endedAt: timeOrNull(),
      clouds: new ArrayField(text()),
    },
    OPTIONAL,
  ),
});

abstract class HazardData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }

  /** As the rules read it. */
  abstract get traits(): Hazard;

  get fact(): Exposure | null {
    if (!this.exposure) return null;
    const { card: _card, ...progress } = this.exposure;
    return { id: this.parent.id ?? "", ...this.parent.label, hazard: this.traits, secret: this.secret, ...progress };
  }
}

export class PoisonData extends HazardData {
  get traits(): Hazard {
    return { ...this.hazard, kind: "poison", symptom: null };
  }
}

export class DiseaseData extends HazardData {
  get traits(): Hazard {
    return { ...this.hazard, kind: "disease", delivery: null };
  }
}

/** The stored form of a hazard, which leaves the other kind's column at its default. */
export const hazardSource = ({ kind: _kind, delivery, symptom, ...rest }: Hazard) => ({
  ...rest,
  ...(delivery && { delivery }),
  ...(symptom && { symptom }),
});
