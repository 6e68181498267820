import { CharacterData, CreatureData } from "../../data/actor/models.ts";
import { amount, choice, choiceOrNull, flag, text, timeOrNull, whole } from "../../data/fields.ts";
import { ItemData, itemSchema } from "../../data/item/base.ts";
import { byKey } from "../../rules/by-key.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { SENSES } from "./rules/entry.ts";
import { KINDS } from "./rules/table.ts";

const { SchemaField } = foundry.data.fields;

/** What is lost is stored, and not what is left, so that a full pool follows its maximum. */
const pool = (max: number) => new SchemaField({ max: whole(max, 1), lost: whole(0) });

/** The figures are house defaults. */
const vitals = () =>
  new SchemaField({
    pv: pool(30),
    cf: pool(10),
    pm: pool(10),
    resistance: whole(5),
    senses: new SchemaField(byKey(SENSES, () => flag())),
    criticals: new SchemaField({
      ...byKey(LOCATIONS, () => new SchemaField({ blunt: whole(0), edged: whole(0) })),
      fire: whole(0),
      headRun: whole(0),
    }),
  });

export class VitalCharacterData extends CharacterData {
  static override defineSchema() {
    return { ...super.defineSchema(), vitals: vitals() };
  }
}

export class VitalCreatureData extends CreatureData {
  static override defineSchema() {
    return { ...super.defineSchema(), vitals: vitals() };
  }
}

const schema = () => ({
  ...itemSchema(),
  kind: choice(KINDS, "anxiety"),
  grade: whole(1, 1),
  /** The rest is set only on an actor's: the card that gave it, and the fields of a `Fact`. */
  card: text(),
  location: choiceOrNull(LOCATIONS),
  other: text(),
  pickedAt: timeOrNull(),
  at: amount(),
  end: timeOrNull(),
  endedAt: timeOrNull(),
  playedTo: amount(),
});

export class CombatConditionData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
