import { figure, t } from "../../i18n.ts";
import { covered, type MoveCard, stands } from "../../play/moving/trail.ts";
import { isSecret } from "../../secrets.ts";
import type { CardView } from "./view.ts";

export function moveView(card: MoveCard): CardView {
  const { message, intent, input, actor } = card;
  const lengths = { cm: figure(covered(card)), allowed: figure(input.allowed) };
  // A GM has Undo.
  const mine = !game.user.isGM && message.author?.isSelf && stands(message);
  return {
    steps: [
      { id: "moved", label: t("Moving.distance"), value: t(isSecret(actor) ? "Table.cm" : "Moving.of", lengths) },
      { id: "actions", label: t("Moving.actions"), value: figure(intent.actions) },
    ],
    offers: mine ? [{ action: "takeBack", label: t("Moving.takeBack") }] : [],
  };
}
