/** The card of an attack. */
import { type Block, type CardView, plainDice, SECRET, type Step } from "../../../apps/cards/view.ts";
import { rowsOf } from "../../../apps/explain.ts";
import { figure, nameOf, percent, signed, t } from "../../../i18n.ts";
import type { Card } from "../../../play/cards/card.ts";
import { entryFor } from "../../../play/commit/ledger.ts";
import { replay } from "../../../rules/dice/tape.ts";
import type { Sum } from "../../../rules/parts.ts";
import { hidesFigures, type Party, shownName } from "../../../secrets.ts";
import { WOUND_PENALTY, WOUND_SPEED } from "../rules/duellist.ts";
import { type Exchange, fight, type Injury, type Side, type Swing } from "../rules/exchange.ts";
import { isFromSource } from "../rules/fumbles.ts";
import { duelOdds } from "../rules/odds.ts";
import { fieldsSetOn } from "../state.ts";

type AttackCard = Card<unknown, Exchange, Swing[]>;

const partyOf = ({ actor, target }: AttackCard, side: Side): Party | null => (side === "attacker" ? actor : target);

const nameFor = (card: AttackCard, side: Side): string => shownName(partyOf(card, side));

/** Each figure gives away one side's, so one secret side hides them all. */

const shown = (card: AttackCard, sum: Sum, prefix = ""): Pick<Step, "value" | "why"> =>
  hidesFigures(card) ? { value: SECRET } : { value: prefix + figure(sum.total), why: rowsOf(sum) };

/** A d20, beside the figure that it had to stay within. */
const against = (card: AttackCard, face: number, needed: Sum): Pick<Step, "dice" | "value" | "why"> => ({
  dice: plainDice(face),
  ...shown(card, needed, face > needed.total ? "> " : "≤ "),
});

function injurySteps(card: AttackCard, { faces, impact, damage, endurance }: Injury): Step[] {
  const spent = endurance.reduce((total, face) => total + face, 0);
  const tired = { id: "endurance", label: t("Duel.card.endurance"), dice: plainDice(...endurance) };
  return [
    { id: "impact", label: t("Duel.card.impact"), dice: plainDice(...faces), ...shown(card, impact) },
    { id: "damage", label: t("Duel.card.damage"), ...shown(card, damage) },
    ...(spent > 0 ? [{ ...tired, value: signed(-spent) }] : []),
  ];
}

const attackLabel = (card: AttackCard, by: Side): string =>
  by === "attacker" ? t("Duel.card.attack") : t("Duel.card.freeAttack", { name: nameFor(card, by) });

function swingSteps(card: AttackCard, { by, needed, face, result, parry, fumble, injury }: Swing): Step[] {
  const good = result === "hit" || result === "critical";
  const verdict = { text: t(`Duel.card.result.${result}`), good };
  const steps: Step[] = [{ id: "attack", label: attackLabel(card, by), ...against(card, face, needed), verdict }];
  if (parry) {
    const held = { text: t(parry.held ? "Duel.card.held" : "Duel.card.failed"), good: parry.held };
    steps.push({ id: "parry", label: t("Duel.card.parry"), ...against(card, parry.face, parry.needed), verdict: held });
  } else if (good) steps.push({ id: "parry", label: t("Duel.card.noParry"), value: "" });
  if (fumble) steps.push({ id: "fumble", label: t("Duel.fumble.table"), dice: plainDice(fumble.face), value: "" });
  if (injury) steps.push(...injurySteps(card, injury));
  return by === "attacker" ? steps : steps.map((step) => ({ ...step, id: `free-${step.id}` }));
}

function woundBlock(card: AttackCard, { victim, wounds, impact }: Injury): Block {
  const secret = hidesFigures(card);
  const sizes = secret
    ? { impact: SECRET, constitution: SECRET }
    : { impact: impact.total, constitution: card.input[victim].constitution };
  const [penalty, speed] = [signed(wounds.length * WOUND_PENALTY), signed(wounds.length * WOUND_SPEED)];
  return {
    level: "muitoFerido",
    title: t(wounds.length > 1 ? "Duel.card.twoWounds" : "Duel.card.wound", { name: nameFor(card, victim) }),
    lines: [
      ...wounds.map((cause) => t(`Duel.card.cause.${cause}`, sizes)),
      t("Duel.card.woundEffect", { penalty, speed }),
      t("Duel.card.woundRest", { penalty }),
    ],
  };
}

function swingBlocks(card: AttackCard, { by, fumble, injury }: Swing, isLast: boolean): Block[] {
  const wounds = injury?.wounds.length ? [woundBlock(card, injury)] : [];
  if (!fumble) return wounds;
  const { face, effect } = fumble;
  const slows = effect === "disoriented" || effect === "stumble";
  const lines = [
    t(`Duel.fumble.effect.${effect}`),
    effect === "disoriented" && isLast && t("Duel.card.noFreeAttack"),
    slows && !card.message.system.round && t("Duel.card.noRound"),
    !isFromSource(face, effect) && t("Duel.card.house"),
  ];
  const title = t("Duel.card.fumbler", { name: nameFor(card, by), effect: t(`Duel.fumble.name.${effect}`) });
  return [{ level: "atordoado", title, lines: lines.filter((line) => line !== false) }, ...wounds];
}

/** The PV that the card took, as the ledger has them. */
function losses(card: AttackCard) {
  return (["defender", "attacker"] as const).flatMap((side) => {
    const fields = fieldsSetOn(partyOf(card, side)?.uuid ?? "", entryFor(card.id)?.changes ?? []);
    const pv = fields.find(({ path }) => path === "system.pv.value");
    return pv ? { name: nameFor(card, side), from: Number(pv.from), to: Number(pv.to) } : [];
  });
}

/** While the card waits on someone's dice: those that have fallen. */
function stepsSoFar(card: AttackCard): Step[] {
  const steps: Step[] = [];
  replay(fight(card.input), card.tape, ({ purpose, by }, faces) => {
    const label = purpose === "fumble" ? t("Duel.fumble.table") : t(`Duel.card.${purpose}`);
    const step = { id: purpose, label, dice: plainDice(...faces), value: "" };
    steps.push(purpose === "attack" ? { ...step, label: attackLabel(card, by ? "defender" : "attacker") } : step);
  });
  return steps;
}

export function attackView(card: AttackCard): CardView {
  const { input, step } = card;
  const title = input.attacker.arms ? nameOf(input.attacker.arms) : undefined;
  const secret = hidesFigures(card);
  const odds = secret ? [] : [{ id: "odds", label: t("Duel.card.odds"), value: percent(duelOdds(input).lands) }];
  if (!step.done) return { title, steps: [...odds, ...stepsSoFar(card)] };
  const [swings, lost] = [step.value, losses(card)];
  const left = lost.map(({ name, from, to }) => ({
    id: "pv",
    label: t("Duel.card.pv", { name }),
    value: `${figure(from)} → ${figure(to)}`,
  }));
  return {
    title,
    steps: [...odds, ...swings.flatMap((swing) => swingSteps(card, swing)), ...(secret ? [] : left)],
    blocks: [
      ...swings.flatMap((swing) => swingBlocks(card, swing, swing === swings.at(-1))),
      ...lost.flatMap(({ name, from, to }) => (from > 0 && to <= 0 ? outBlock(name) : [])),
    ],
  };
}

export const outBlock = (name: string): Block => ({
  level: "incapacitado",
  title: t("Duel.card.out", { name }),
  lines: [],
});
