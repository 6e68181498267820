/** Which view draws each kind of card. */
import { nameOf, t, translate } from "../../i18n.ts";
import { area, mark } from "../../play/areas/freehand.ts";
import { blast, volley } from "../../play/areas/weapons.ts";
import { charge, move } from "../../play/moving/procedures.ts";
import { attack } from "../../play/procedures/attack.ts";
import { pickUp, pullOut, stabilise, stand } from "../../play/procedures/care.ts";
import { pain, walk } from "../../play/procedures/checks.ts";
import { harm } from "../../play/procedures/harm.ts";
import { lob } from "../../play/procedures/lob.ts";
import { condition, endStatus, type FactIntent, heal, lodge, remove } from "../../play/procedures/rulings.ts";
import { request, test } from "../../play/procedures/test.ts";
import { type Cause, describeCause } from "../../refusal.ts";
import { describeCondition, describeWound } from "../../rules/wounds/describe.ts";
import { areaView } from "./area-view.ts";
import { attackView, handHarmView, lobView } from "./blow-views.ts";
import { moveView } from "./move-view.ts";
import { addCardNotes, show } from "./registry.ts";
import { deedView, requestView, testView } from "./test-views.ts";
import { note, woundBlock } from "./view.ts";

const factName = ({ was }: FactIntent): string =>
  ("level" in was ? describeWound(was, was.at, translate) : describeCondition(was, was.at, translate)).title;

export function showCoreCards(): void {
  show(attack, attackView);
  show(lob, lobView);
  show(harm, handHarmView);
  show(blast, areaView);
  show(volley, areaView);
  show(area, areaView);
  show(mark, areaView);
  for (const movement of [move, charge]) show(movement, moveView);
  show(test, testView);
  show(request, requestView);
  for (const deed of [stabilise, stand, walk]) show(deed, (card) => deedView(card));
  show(pain, (card) => deedView(card));
  show(pickUp, (card) => deedView(card, nameOf(card.intent.label)));
  show(pullOut, ({ step }) => ({ blocks: step.done ? step.value.wounds.map(woundBlock) : [] }));
  show(endStatus, ({ intent }) => note(t(`Status.${intent.status}`)));
  show(heal, ({ intent }) => note(factName(intent)));
  show(remove, ({ intent }) => note(factName(intent)));
  show(lodge, ({ intent }) => note(factName(intent), [t(intent.lodged ? "Card.lodged" : "Card.notLodged")]));
  show(condition, ({ intent: { fact } }) => {
    const { title, lines } = describeCondition(fact, fact.at, translate);
    return note(
      title,
      lines.map(({ text }) => text).filter((text) => text !== title),
    );
  });
  addCardNotes(({ message: { system, author } }) => {
    // The schema stores a cause as plain JSON.
    const causes = author?.isGM ? (system.waived as unknown as Cause[]) : [];
    return causes.length > 0 ? [{ title: t("Card.overruled"), lines: causes.map(describeCause) }] : [];
  });
}
