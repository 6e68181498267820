import { findActor } from "../../documents/find.ts";
import type { AreaCard } from "../../play/areas/procedure.ts";
import { carryOn, giveVerdict, once } from "../../play/cards/answer.ts";
import type { Card } from "../../play/cards/card.ts";
import { post } from "../../play/cards/post.ts";
import { takeBack } from "../../play/moving/take-back.ts";
import type { MoveCard } from "../../play/moving/trail.ts";
import { type RequestIntent, test } from "../../play/procedures/test.ts";
import { moveTemplate, removeTemplate } from "../laying.ts";
import { onButton } from "./registry.ts";
import { answerFrom } from "./test-views.ts";

function answerRequest({ id, intent }: Card, uuid: string): Promise<void> {
  const { subject, difficulty } = intent as RequestIntent;
  return once(`${id} ${uuid}`, async () => {
    if (!answerFrom(id, { uuid }))
      await post(test, { actor: findActor(uuid) }, { subject, difficulty, bonus: 0, request: id });
  });
}

const BUTTONS: Record<string, (card: Card, value: string) => Promise<void>> = {
  carryOn: (card, value) => carryOn(card, value === "" ? undefined : Number(value)),
  answerRequest,
  // Only a template's card has these two.
  moveTemplate: (card) => moveTemplate(card as AreaCard),
  removeTemplate: (card) => once(card.id, () => removeTemplate(card as AreaCard)),
  // Only the card of a move has this button.
  takeBack: (card) => takeBack(card as MoveCard),
  apply: (card) => giveVerdict(card, "apply"),
  overrule: (card) => giveVerdict(card, "overrule"),
  dismiss: (card) => giveVerdict(card, "dismiss"),
  undo: (card) => giveVerdict(card, "undo"),
};

export function addCoreButtons(): void {
  for (const [action, press] of Object.entries(BUTTONS)) onButton(action, press);
}
