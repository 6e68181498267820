import { harmView } from "../../../apps/cards/blow-views.ts";
import { addCardNotes, show } from "../../../apps/cards/registry.ts";
import { type Block, block, type CardView, plainDice, type Step, testSteps } from "../../../apps/cards/view.ts";
import { signed, slugName, t } from "../../../i18n.ts";
import type { Card } from "../../../play/cards/card.ts";
import type { Bewildered } from "../rules/confusion.ts";
import { isSecret, shownName } from "../../../secrets.ts";
import { fractureStrain } from "../play/aftermath.ts";
import { confusion, type ConfusionInput } from "../play/confusion.ts";
import { remedy } from "../play/remedy.ts";
import { conditionRound, type Report, type Reports } from "../play/rounds.ts";
import { inflict } from "../play/rulings.ts";
import { NOT_RED } from "../rules/entry.ts";
import { slugOf } from "../rules/table.ts";
import { conditionNotes } from "./notes.ts";

const dieStep = (label: string, faces: readonly number[], value = ""): Step => ({
  ...{ id: "conditionDie", label, value },
  dice: plainDice(...faces),
});

function reportBlock({ party, damage, rolls, began, ended }: Report): Block {
  const lost = (amount: number): string => (isSecret(party) ? "?" : signed(-amount));
  const lines = [
    ...Object.entries(damage).map(([slug, amount]) => t("Cond.takes", { name: slugName(slug), lost: lost(amount) })),
    ...rolls.map(([slug, face]) => t("Cond.rolled", { name: slugName(slug), face })),
    ...ended.map((slug) => t("Cond.ends", { name: slugName(slug) })),
    ...began.map((slug) => t("Cond.begins", { name: slugName(slug) })),
  ];
  return { title: shownName(party), lines };
}

function roundView({ reports, more }: Reports): CardView {
  const blocks = reports.filter(({ hidden }) => !hidden || game.user.isGM).map(reportBlock);
  return { blocks: more > 0 && game.user.isGM ? [...blocks, block(t("Card.more", { more }))] : blocks };
}

function confusionView(card: Card<object, ConfusionInput, Bewildered>): CardView {
  if (!card.step.done) return {};
  const { face, pick, harm } = card.step.value;
  const victim = card.input.nearest[pick];
  const landed = harm && harmView(card, card.input.impact, harm);
  const order = victim ? [block(t("Cond.mustAttack", { name: shownName(victim) }))] : [];
  return {
    steps: [dieStep(t("Cond.victim"), [face], t(`Cond.pick.${pick}`)), ...(landed?.steps ?? [])],
    blocks: landed?.blocks ?? order,
  };
}

export function showConditionCards(): void {
  show(inflict, ({ input: { order }, tape }) => ({
    title: slugName(slugOf(order)),
    steps: tape.length > 0 ? [dieStep(t("Card.roll"), tape)] : [],
  }));
  show(remedy, ({ intent, actor, step }) => ({
    title: t(`Cond.remedy.${intent.remedy}.name`),
    steps: step.done && step.value ? testSteps(step.value, isSecret(actor)) : [],
  }));
  show(fractureStrain, ({ step }) => ({
    steps: step.done
      ? [dieStep(t("Cond.die"), [step.value], t(step.value < NOT_RED ? "Cond.red" : "Cond.notRed"))]
      : [],
  }));
  show(confusion, confusionView);
  show(conditionRound, ({ intent }) => roundView(intent));
  addCardNotes(conditionNotes);
}
