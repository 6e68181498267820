/** The card of an offer. */
import { nameOf, percent, t } from "../../i18n.ts";
import { once } from "../../play/cards/answer.ts";
import { type Card, castOf, mayAnswer } from "../../play/cards/card.ts";
import { isAsking, type Offer, reactionsTo, readOffer } from "../../play/reactions/offers.ts";
import { choicesFor } from "../../play/reactions/options.ts";
import { Refusal } from "../../refusal.ts";
import { isSecret, shownName } from "../../secrets.ts";
import type { Button, CardView } from "../cards/view.ts";

export const secondsText = (seconds: number): string => t("Reaction.seconds", { seconds: Math.ceil(seconds) });

/** Its owners who are online; with none, it falls to the GM. */
function awaited(card: Offer): string {
  const { target } = castOf(card);
  const owners = game.users.filter((user) => user.active && !user.isGM && !!target?.testUserPermission(user, "OWNER"));
  if (owners.length > 0) return t("Reaction.awaitsOwner", { users: owners.map(({ name }) => name).join(", ") });
  return t(game.users.activeGM ? "Reaction.awaitsGm" : "Card.standing.noGm");
}

function buttonsOf(card: Offer): Button[] {
  if (card.step.done || !mayAnswer(game.user, card.step.request, card)) return [];
  return choicesFor(card.intent, card.id).map(({ id, label, odds }, index) => ({
    action: "react",
    value: id,
    label: label ? nameOf(label) : t("Action.unarmed.name"),
    // The odds against a secret model would give its figures away.
    detail: odds === null || isSecret(card.actor) ? undefined : t("Reaction.hitChance", { chance: percent(odds) }),
    primary: index === 0,
  }));
}

export function offerView(card: Offer): CardView {
  const { step, intent, actor, target } = card;
  const title = t(`Reaction.${intent.reaction}.title`);
  const names = { mover: shownName(actor), name: shownName(target) };
  const told = (value: string): CardView => ({ title, steps: [{ id: "ending", label: names.name, value }] });
  if (step.done || !isAsking(card)) return told(t(`Reaction.ending.${step.done ? step.value : "lapsed"}`));
  if (reactionsTo(card.id).length > 0) {
    return { ...told(t("Reaction.ending.taken")), choices: [], awaiting: t("Reaction.awaitsCard") };
  }
  return {
    title,
    steps: [{ id: "lapse", label: t("Reaction.lapses"), value: secondsText(intent.seconds) }],
    blocks: [{ title: t(`Reaction.${intent.reaction}.asks`, names), lines: [t(`Reaction.${intent.reaction}.terms`)] }],
    buttons: buttonsOf(card),
    choices: [{ label: t(`Reaction.${intent.reaction}.decline`) }],
    awaiting: awaited(card),
  };
}

/** Posts the reaction that a button names. */
export function react({ id, message, target }: Card, option: string): Promise<void> {
  return once(id, async () => {
    // The button was drawn before someone else answered.
    if (reactionsTo(id).length > 0) return;
    const card = readOffer(message);
    const choice = card && isAsking(card) && choicesFor(card.intent, id).find((one) => one.id === option);
    if (!choice) throw new Refusal("reaction.closed", { name: target ?? "" });
    await choice.take();
  });
}
