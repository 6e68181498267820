/** The cards on which many models test: the ambush, and Coragem. */
import { findActor } from "../../documents/find.ts";
import { figure, orMore, t } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { standingOf } from "../../play/cards/standing.ts";
import { routsBy, waive } from "../../play/rounds/courage.ts";
import { type Fate, fatesOf, type GroupCard } from "../../play/rounds/group.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { block, type Button, type CardView, diceOf, SECRET, type Step, type VictimView } from "../cards/view.ts";
import { openForm } from "../dialogs/form.ts";
import { rowsOf } from "../explain.ts";

/** More than these are folded away, and offered in a list. */
const MOST_STEPS = 10;
const MOST_BUTTONS = 4;

const nameIn = ({ party, hidden }: Fate): string =>
  hidden ? `${shownName(party)} (${t("Area.covert")})` : shownName(party);

function stepOf(fate: Fate, verdict: NonNullable<Step["verdict"]>): Step {
  const step = { id: "tested", label: nameIn(fate), value: "", verdict };
  const { roll, needed } = fate.result ?? {};
  if (!roll || !needed) return step;
  const secret = isSecret(fate.party);
  const value = `${figure(roll.total)} / ${secret ? SECRET : orMore(needed)}`;
  return { ...step, dice: diceOf(roll), value, ...(!secret && { why: rowsOf(needed) }) };
}

function lineOf({ label, value, why }: Step): string {
  const parts = why?.map(({ amount, reason }) => `${amount} ${reason}`).join(", ");
  return `${label}${value && `: ${value}`}${parts ? ` (${parts})` : ""}`;
}

function folded(steps: readonly Step[]): VictimView {
  const verdicts = [...new Set(steps.map(({ verdict }) => verdict?.text))];
  const blocks = verdicts.map((text) => {
    const lines = steps.filter(({ verdict }) => verdict?.text === text).map(lineOf);
    return { title: `${text}: ${lines.length}`, lines };
  });
  return { name: t("Round.others", { count: steps.length }), tags: [], covert: false, damage: "", blocks, toll: "" };
}

function groupView(steps: Step[], note: string | null): CardView {
  const rest = steps.slice(MOST_STEPS);
  return {
    steps: steps.slice(0, MOST_STEPS),
    victims: rest.length > 0 ? [folded(rest)] : [],
    blocks: note ? [block(note)] : [],
  };
}

export function ambushView(card: GroupCard): CardView {
  const fates = fatesOf(card);
  const steps = fates.map((fate) =>
    stepOf(fate, { text: t(fate.failed ? "Status.surprised" : "Round.ambush.notices"), good: !fate.failed }),
  );
  return groupView(steps, fates.some(({ failed }) => failed) ? t("Round.ambush.effect") : null);
}

/** Whether the card stands, but this failure on it no longer does. */
function isWaived(card: GroupCard, { party, failed }: Fate): boolean {
  const actor = failed && standingOf(card) === "applied" && findActor(party.uuid);
  return !!actor && routsBy(card.id, actor).length === 0;
}

const routedOn = (card: GroupCard, fates = fatesOf(card)): Fate[] =>
  fates.filter((fate) => fate.failed && !isWaived(card, fate));

function waiveButtons(routed: readonly Fate[]): Button[] {
  if (routed.length > MOST_BUTTONS) return [{ action: "waive", label: t("Round.courage.waiveOne"), value: "" }];
  return routed.map(({ party }) => ({
    action: "waive",
    label: t("Round.courage.waive", { name: shownName(party) }),
    value: party.uuid,
  }));
}

export function courageView(card: GroupCard<{ round: number }>): CardView {
  const fates = fatesOf(card);
  const routed = routedOn(card, fates);
  const steps = fates.map((fate) => {
    if (routed.includes(fate)) return stepOf(fate, { text: t("Status.routed"), good: false });
    return stepOf(fate, { text: t(fate.failed ? "Round.courage.waived" : "Round.courage.holds"), good: true });
  });
  return {
    ...groupView(steps, routed.length > 0 ? t("Round.courage.effect") : null),
    title: t("Round.courage.title", { round: card.intent.round }),
    buttons: game.user.isGM && standingOf(card) === "applied" ? waiveButtons(routed) : [],
  };
}

/** With no uuid, it asks whose. */
export function waiveFailure(card: GroupCard, uuid: string): Promise<unknown> {
  const send = (chosen: string) => post(waive, { target: findActor(chosen) }, { card: card.id });
  if (uuid) return send(uuid);
  const options = routedOn(card).map((fate) => ({ value: fate.party.uuid, label: nameIn(fate) }));
  return openForm({
    name: "waive",
    title: t("Card.kind.waive"),
    confirm: t("Round.courage.confirm"),
    fields: [{ name: "who", label: t("Round.courage.who"), value: "", options }],
    submit: (values) => send(values.text("who")),
  });
}
