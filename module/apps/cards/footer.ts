/** Where a card stands, and what this user can do about it. */
import { t } from "../../i18n.ts";
import { type Card, castOf, mayAnswer } from "../../play/cards/card.ts";
import { type Standing, standingOf } from "../../play/cards/standing.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { describeCause } from "../../refusal.ts";
import { isSecret, shownName } from "../../secrets.ts";
import type { Button, CardView } from "./view.ts";

export interface Footer {
  standing: Standing;
  text: string;
  /** Why the buttons are off. */
  problem: string;
  answers: Button[];
  verdicts: Button[];
}

const VERDICTS: Partial<Record<Standing, string[]>> = {
  declared: ["dismiss"],
  defended: ["dismiss"],
  unconfirmed: ["apply", "dismiss"],
  applied: ["undo"],
  refused: ["overrule"],
};

function textOf(card: Card, standing: Standing): string {
  const cause = entryFor(card.id)?.cause;
  if (standing === "told") return "";
  if (cause) return t("Card.standing.refused", { cause: describeCause(cause) });
  if (standing === "rolled" && !game.users.activeGM) return t("Card.standing.noGm");
  const awaited = standing === "declared" ? card.target : card.actor;
  return t(`Card.standing.${standing}`, { name: shownName(awaited) });
}

function answersOf(card: Card, standing: Standing, choices: CardView["choices"]): Button[] {
  if (card.step.done || (standing !== "declared" && standing !== "defended")) return [];
  const { request } = card.step;
  if (!mayAnswer(game.user, request, card)) return [];
  if (!choices || request.kind !== "choice") return [{ action: "carryOn", label: t("Card.rollButton"), primary: true }];
  // Which choice is the better would give a secret attacker's figures away.
  const advised = isSecret(card.actor) ? -1 : request.suggested;
  return choices.map((choice, value) => ({ ...choice, action: "carryOn", value, primary: value === advised }));
}

/** What a card's buttons need, and it has lost. A card that was applied can be undone without its actor. */
function missing(card: Card, standing: Standing): string {
  const cast = castOf(card);
  const roles = standing === "applied" && card.target ? (["target"] as const) : (["target", "actor"] as const);
  const role = roles.find((one) => card[one] && !cast[one]);
  return role ? t(`Refusal.gone.${role}`) : "";
}

export function footerOf(card: Card, { choices, awaiting, offers = [] }: CardView): Footer {
  const standing = standingOf(card);
  const offered = game.user.isGM && (card.step.done || standing !== "refused") ? (VERDICTS[standing] ?? []) : [];
  const verdicts = offered.map((action) => ({
    action,
    label: t(`Card.verdict.${action}`),
    primary: action === "apply",
  }));
  const answers = answersOf(card, standing, choices);
  const problem = answers.length + verdicts.length > 0 ? missing(card, standing) : "";
  const checked = (buttons: Button[]) =>
    buttons.map((button) => ({ ...button, disabled: !!problem && button.action !== "dismiss" }));
  return {
    standing,
    text: (standing === "declared" ? awaiting : undefined) ?? textOf(card, standing),
    problem,
    answers: checked(answers),
    verdicts: checked([...offers, ...verdicts]),
  };
}
