import { amount, choice, text } from "../fields.ts";

const VERDICTS = ["apply", "overrule", "dismiss", "undo"] as const;
export type Verdict = (typeof VERDICTS)[number];

const schema = () => ({
  card: text(),
  /** `roll` carries on the card's tape, and `takeBack` retracts a move. The rest are a GM's verdicts. */
  action: choice(["roll", "takeBack", ...VERDICTS], "roll"),
  /** The id of the card or answer that this one follows. */
  after: text(),
  tape: new foundry.data.fields.ArrayField(amount()),
});

/** A reply to a card. It is a message because the server vouches for a message's author; nobody sees it. */
export class AnswerData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}
