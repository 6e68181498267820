import { figure, t } from "../../i18n.ts";
import { samePoint } from "../../play/moving/ground.ts";
import { PACED } from "../../play/moving/procedures.ts";
import { arrivalOf, covered, isUnderWay, type MoveCard, stands } from "../../play/moving/trail.ts";
import { isSecret, shownName } from "../../secrets.ts";
import type { Block, CardView } from "./view.ts";

/** What came of it, besides the distance. */
function blocksOf({ message, procedure, intent, target }: MoveCard): Block[] {
  const told = (key: string, name = ""): Block[] => [
    { title: t(`Moving.told.${key}.title`), lines: [t(`Moving.told.${key}.text`, { name })] },
  ];
  if (intent.cornered) return told("cornered");
  if (procedure.kind === "obstacle") return told("obstacle");
  if (isUnderWay(message)) return told("waiting", shownName(target));
  return arrivalOf(message) === "stopped" ? told("stopped") : [];
}

export function moveView(card: MoveCard): CardView {
  const { message, procedure, intent, input, actor } = card;
  const lengths = { cm: figure(covered(card)), allowed: figure(input.allowed) };
  const limited = [...PACED, "charge"].includes(procedure.kind) && !isSecret(actor);
  // A GM has Undo.
  const mine = !game.user.isGM && message.author?.isSelf && stands(message);
  const moved = !samePoint(intent.stride.from, intent.stride.to);
  return {
    steps: [
      { id: "moved", label: t("Moving.distance"), value: t(limited ? "Moving.of" : "Table.cm", lengths) },
      { id: "actions", label: t("Moving.actions"), value: figure(intent.actions) },
    ],
    blocks: blocksOf(card),
    offers: mine && moved ? [{ action: "takeBack", label: t("Moving.takeBack") }] : [],
  };
}
