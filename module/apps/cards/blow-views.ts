import { SKILLS } from "../../data/item/skill.ts";
import { figure, nameOf, orMore, percent, slugName, t } from "../../i18n.ts";
import { type Card, castOf } from "../../play/cards/card.ts";
import type { AttackInput } from "../../play/procedures/attack.ts";
import type { HarmInput, HarmIntent } from "../../play/procedures/harm.ts";
import type { LobIntent } from "../../play/procedures/lob.ts";
import type { AttackIntent } from "../../play/procedures/wielding.ts";
import { type BlowResult, opening } from "../../rules/attack/blow.ts";
import type { Impact } from "../../rules/attack/damage.ts";
import { type GateRoll, isPassed } from "../../rules/attack/gates.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import type { Lob, LobResult } from "../../rules/attack/lob.ts";
import { hitChances, neededAfter, neededToHit } from "../../rules/attack/to-hit.ts";
import { replay } from "../../rules/dice/tape.ts";
import type { TestResult } from "../../rules/dice/test.ts";
import { sum } from "../../rules/parts.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { hidesFigures, isSecret } from "../../secrets.ts";
import { setting } from "../../settings.ts";
import { rowsOf } from "../explain.ts";
import { scatterStep } from "./scatter-step.ts";
import { situationStep } from "./situation-step.ts";
import {
  block,
  type CardView,
  harmBlocks,
  neededStep,
  plainDice,
  rollStep,
  SECRET,
  type Step,
  testSteps,
  verdictOf,
} from "./view.ts";

type AttackCard = Card<AttackIntent, AttackInput, BlowResult>;

/** Each figure of a blow gives away one side's attributes or RD, so one secret side hides them all. */
export function harmView(card: Card, impact: Impact, harm: Harm): Required<Pick<CardView, "steps" | "blocks">> {
  const { location, earlier } = harm;
  const rolled = location && !impact.location ? [LOCATIONS.indexOf(location) + 1] : [];
  const total = sum(...harm.sum.parts, { reason: "earlierHit", amount: earlier });
  // Damage dealt by hand, past any RD, has nothing to explain.
  const why = total.parts.length > 1 ? rowsOf(total) : undefined;
  const steps: Step[] = [
    {
      id: "location",
      label: t("Card.location"),
      dice: plainDice(...rolled),
      value: castOf(card).target?.locationName(location) ?? t(`Location.${location ?? "wholeBody"}`),
    },
    {
      id: "damage",
      label: t(impact.magical ? "Card.magicalDamage" : "Card.damage", { type: t(`DamageType.${impact.type}`) }),
      ...(hidesFigures(card) ? { value: SECRET } : { value: figure(harm.damage + earlier), why }),
    },
  ];
  return { steps, blocks: harmBlocks(harm) };
}

export function gripSteps({ actor }: Card, grip: TestResult | null): Step[] {
  if (!grip) return [];
  const needed = grip.needed && !isSecret(actor) ? orMore(grip.needed) : SECRET;
  return [rollStep("grip", t("Card.grip", { needed }), grip.roll, verdictOf(grip))];
}

export const gateSteps = (gates: readonly GateRoll[] = []): Step[] =>
  gates.map((gate) => ({
    id: "gate",
    label: nameOf(gate),
    dice: plainDice(gate.face),
    value: orMore({ total: gate.needs }),
    verdict: { text: t(isPassed(gate) ? "Gate.passed" : "Gate.stopped"), good: isPassed(gate) },
  }));

const defenceName = ({ input }: AttackCard, dodged = false): string =>
  slugName(dodged ? SKILLS.dodge : input.defenceSkill);

/** The card while it waits on the target, or on the attacker's dice. */
function waitingView(card: AttackCard): CardView {
  const { toHit } = card.input;
  const secret = hidesFigures(card);
  const step = replay(opening(card.input), card.tape);
  if (step.done) {
    const opened = step.value;
    const defence = opened.defence
      ? [rollStep("defence", defenceName(card, opened.defence.dodged), opened.defence)]
      : [];
    return {
      steps: [...gripSteps(card, opened.grip), ...defence, neededStep(neededAfter(toHit, opened.defence), secret)],
    };
  }
  const { passive, defended, dodged } = hitChances(toHit);
  const detail = (chance: number) => (secret ? undefined : t("Card.hitChance", { chance: percent(chance) }));
  return {
    steps: [neededStep(neededToHit(toHit), secret, t("Card.neededPassive"))],
    choices: [
      { label: t("Card.stayPassive"), detail: detail(passive) },
      { label: t("Card.defendWith", { skill: defenceName(card) }), detail: detail(defended ?? passive) },
      ...(dodged === null
        ? []
        : [{ label: t("Card.defendWith", { skill: defenceName(card, true) }), detail: detail(dodged) }]),
    ],
  };
}

/** Puts the manoeuvre, the weapon's name and what the table said, before the rest. */
function told({ procedure: { kind }, intent }: Card<AttackIntent>, view: CardView): CardView {
  const weapon = intent.arms.weapon ? nameOf(intent.arms.weapon) : t("Card.unarmed");
  return {
    ...view,
    title: ["attack", "lob"].includes(kind) ? weapon : `${t(`Card.kind.${kind}`)}: ${weapon}`,
    steps: [situationStep(intent), ...(view.steps ?? [])],
  };
}

const gripLost = (card: Card, grip: TestResult | null): CardView => ({
  steps: gripSteps(card, grip),
  blocks: [block(t("Card.gripLost"))],
});

function blowView(card: AttackCard): CardView {
  if (!card.step.done) return waitingView(card);
  const { grip, attack, harm } = card.step.value;
  if (!attack) return gripLost(card, grip);
  const landed = harm && harmView(card, card.input.impact, harm);
  const steps = [
    ...gripSteps(card, grip),
    ...(attack.defence ? [rollStep("defence", defenceName(card, attack.defence.dodged), attack.defence)] : []),
    neededStep(attack.needed, hidesFigures(card)),
    rollStep("attack", t("Card.roll"), attack.roll, {
      text: t(attack.hit ? "Card.hit" : "Card.miss"),
      good: attack.hit,
    }),
    ...gateSteps(attack.gates),
    ...(landed?.steps ?? []),
  ];
  const surprise = card.input.surprises && card.message.system.round && setting("surpriseLasts");
  return {
    steps,
    blocks: [...(landed?.blocks ?? []), ...(surprise ? [block(t("Card.surprises"))] : [])],
  };
}

export const attackView = (card: AttackCard): CardView => told(card, blowView(card));

export function lobView(card: Card<LobIntent, Lob, LobResult>): CardView {
  if (!card.step.done) return told(card, {});
  const { grip, test, onTarget, gates, harm } = card.step.value;
  if (!test) return told(card, gripLost(card, grip));
  const landed = harm && harmView(card, card.input.impact, harm);
  const scattered = onTarget === null ? [] : [scatterStep({ hit: onTarget })];
  const steps = [
    ...gripSteps(card, grip),
    ...testSteps(test, hidesFigures(card)),
    ...scattered,
    ...gateSteps(gates),
    ...(landed?.steps ?? []),
  ];
  return told(card, { steps, blocks: landed?.blocks });
}

export function handHarmView(card: Card<HarmIntent, HarmInput, Harm>): CardView {
  const title = card.intent.replaces ? t("Card.editedWound") : undefined;
  return { title, ...(card.step.done && harmView(card, card.input.impact, card.step.value)) };
}
