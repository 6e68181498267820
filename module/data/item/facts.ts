/** Wounds and conditions: the stored form of the facts that `rules/wounds/` reads. */
import { DAMAGE_TYPES, LEVELS, LOCATIONS } from "../../rules/terms.ts";
import * as facts from "../../rules/wounds/facts.ts";
import { LARGEST_FIGURE } from "../../rules/arguments.ts";
import { amount, choice, choiceOrNull, flag, text, textOrNull, timeOrNull, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const vigorTestSchema = () => ({ at: amount(), needed: amount(), total: amount() });

export const OPTIONAL = { required: true, nullable: true, initial: null } as const;

const factSchema = () => ({
  ...itemSchema(),
  /** The id of the card that created it. */
  card: text(),
  at: amount(),
  effects: new ArrayField(
    new SchemaField({
      kind: choice(facts.EFFECT_KINDS, "note"),
      subject: choiceOrNull(facts.EFFECT_SUBJECTS),
      part: choiceOrNull(facts.BODY_PARTS),
      side: choiceOrNull(facts.EFFECT_SIDES),
      amount: amount(),
      start: amount(),
      end: timeOrNull(),
      endedAt: timeOrNull(),
      lasts: choice(facts.LASTS, "untilHealed"),
      items: new ArrayField(text()),
      trigger: choiceOrNull(facts.CHECK_TRIGGERS),
      difficulty: choiceOrNull(facts.CHECK_DIFFICULTIES),
      checkedAt: timeOrNull(),
      every: timeOrNull(),
    }),
  ),
});

const woundSchema = () => ({
  ...factSchema(),
  origin: choice(facts.WOUND_ORIGINS, "manual"),
  type: choice(DAMAGE_TYPES, "slashing"),
  location: choiceOrNull(LOCATIONS),
  damage: whole(0, 0, LARGEST_FIGURE),
  level: choice(LEVELS, "none"),
  magical: flag(),
  shifts: new ArrayField(new SchemaField({ at: amount(), by: amount() })),
  healedAt: timeOrNull(),
  stabilisedAt: timeOrNull(),
  revivedAt: timeOrNull(),
});

export class WoundData extends ItemData<ReturnType<typeof woundSchema>> {
  static override defineSchema() {
    return woundSchema();
  }

  get fact(): facts.WoundFact {
    const id = this.parent.id ?? "";
    const { origin, location, damage, level, magical, at, effects, shifts, healedAt, stabilisedAt, revivedAt } = this;
    const type = origin === "poison" || origin === "disease" ? null : this.type;
    const stamps = { shifts, healedAt, stabilisedAt, revivedAt };
    return { id, blow: this.card || id, origin, type, location, damage, level, magical, at, effects, ...stamps };
  }
}

const conditionSchema = () => ({
  ...factSchema(),
  /** What the user called it; when blank, it is named after its effects. */
  title: text(),
  wound: textOrNull(),
  stay: new SchemaField(
    {
      due: timeOrNull(),
      restedTo: amount(),
      eased: new ArrayField(amount()),
      tests: new ArrayField(new SchemaField(vigorTestSchema())),
    },
    OPTIONAL,
  ),
});

export class ConditionData extends ItemData<ReturnType<typeof conditionSchema>> {
  static override defineSchema() {
    return conditionSchema();
  }

  get fact(): facts.ConditionFact {
    const { title: name, at, effects, wound, stay } = this;
    return { id: this.parent.id ?? "", name, at, effects, wound, ...(stay && { stay }) };
  }
}
