import { amount, flag, text } from "../fields.ts";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

const json = () => new ObjectField({ required: true, nullable: false, initial: () => ({}) });

const party = () =>
  new SchemaField(
    { uuid: text(), name: text(), slug: text(), npc: flag() },
    { required: true, nullable: true, initial: null },
  );

const schema = () => ({
  /** Which procedure reads it. */
  kind: text(),
  actor: party(),
  target: party(),
  /** The world time, the ledger's last entry and the combat round that its author saw. */
  at: amount(),
  seen: amount(),
  round: text(),
  /** How many of the actor's cards of that round were still waiting. */
  waiting: amount(),
  /** The causes of the refusals that its author, a GM, overruled. */
  waived: new ArrayField(json()),
  /** What was asked for: with what, and with which modifiers. */
  intent: json(),
  /** The numbers that the rule runs on, and the reasons that its lists of parts refer to. */
  input: json(),
  reasons: new ArrayField(json()),
  tape: new ArrayField(amount()),
  /** The result in brief, once the tape is complete. It is there for modules; we always replay the tape. */
  outcome: json(),
});

export class CardData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}
