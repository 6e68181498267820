/** The cards of spells and talents. */
import { figure, nameOf, t } from "../../i18n.ts";
import type { AreaCard } from "../../play/areas/procedure.ts";
import type { Card } from "../../play/cards/card.ts";
import type { SpokenArea } from "../../play/magic/cast-area.ts";
import type { CastInput, CastIntent } from "../../play/magic/cast.ts";
import type { Begun } from "../../play/magic/long-casting.ts";
import type { SpellOrder } from "../../play/magic/spells.ts";
import type { TalentInput, TalentIntent } from "../../play/magic/talent.ts";
import { passed, type TestResult } from "../../rules/dice/test.ts";
import { type Boon, type CastResult, takesEffect } from "../../rules/magic/spell.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { areaView } from "../cards/area-view.ts";
import { gateSteps, harmView } from "../cards/blow-views.ts";
import { changedItems } from "../cards/changed.ts";
import { type Block, block, type CardView, SECRET, type Step, testSteps } from "../cards/view.ts";
import { boonLines, counted, modifierLines } from "./words.ts";

const spentSteps = ({ actor }: Card, pool: "mana" | "virtude", amount: number): Step[] =>
  amount > 0 ? [{ id: pool, label: t(`Magic.spent.${pool}`), value: isSecret(actor) ? SECRET : figure(amount) }] : [];

const boonBlocks = (boon: Boon, ...more: string[]): Block[] =>
  boonLines(boon).length > 0 ? [block(t("Magic.takes"), [...boonLines(boon), ...more])] : [];

export function castView(card: Card<CastIntent, CastInput, CastResult>): CardView {
  const { actor, intent, input, step } = card;
  const spell = nameOf(input.spell);
  const title = intent.offer ? t("Magic.shot", { spell }) : spell;
  if (!step.done) return { title };
  const { test, harm, gates } = step.value;
  const steps = [...spentSteps(card, "mana", intent.mana), ...testSteps(test, isSecret(actor)), ...gateSteps(gates)];
  if (!takesEffect(step.value)) return { title, steps, blocks: [block(t("Magic.fails"))] };
  const landed = harm && input.blow && harmView(card, input.blow.impact, harm);
  const blocks = [...(landed?.blocks ?? []), ...boonBlocks(input.boon)];
  return {
    title,
    steps: [...steps, ...(landed?.steps ?? [])],
    blocks: blocks.length > 0 ? blocks : [block(t("Magic.takes"))],
  };
}

export function castAreaView(card: AreaCard<SpellOrder, SpokenArea>): CardView {
  const { intent, input, step } = card;
  const { steps = [], blocks = [], ...view } = areaView(card);
  const down = step.done && step.value.drift !== null;
  const boons = boonBlocks(input.boon, ...(input.onCaster ? [t("Magic.onCaster")] : []));
  return {
    ...view,
    title: nameOf(input.spell),
    steps: [...spentSteps(card, "mana", intent.mana), ...steps],
    blocks: down ? [...blocks, ...boons] : [block(t("Magic.fails"))],
  };
}

export const begunView = (card: Card<{ mana: number }, Begun, null>): CardView => ({
  title: nameOf(card.input.spell),
  steps: spentSteps(card, "mana", card.intent.mana),
  blocks: [block(counted("begun", card.input.rounds))],
});

export function talentView(card: Card<TalentIntent, TalentInput, TestResult>): CardView {
  const { actor, intent, input, step } = card;
  const title = nameOf(input.label);
  if (!step.done) return { title };
  const lines = isSecret(actor) ? [] : modifierLines(input.modifiers);
  return {
    title,
    steps: [...spentSteps(card, "virtude", intent.virtude), ...testSteps(step.value, isSecret(actor))],
    blocks: [passed(step.value) ? block(t("Magic.talentTakes"), lines) : block(t("Magic.talentFails"))],
  };
}

/** Says whose spell a card has cut short. A caster's own cards end its spell by finishing it or giving it up. */
export const lostSpells = (card: Card): Block[] =>
  changedItems(card).flatMap(({ actor, item }) => {
    const casting = item.is("condition") && item.system.effects.some(({ subject }) => subject === "casting");
    const lost = casting && actor.uuid !== card.actor?.uuid;
    return lost ? [block(t("Magic.lost", { name: shownName(actor.party) }))] : [];
  });
