import { percent, t } from "../../i18n.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import { HOLD_PROCEDURES, type HoldIntent } from "../../play/holds/taking.ts";
import { now } from "../../play/moment.ts";
import { holdChance } from "../../rules/holds/seize.ts";
import { type HoldKind, HOLDS } from "../../rules/holds/table.ts";
import { isSecret, shownName } from "../../secrets.ts";
import type { Selected } from "../bar/actions.ts";
import { bonusField } from "../dialogs/bonuses.ts";
import { openForm, paragraphs, type Values } from "../dialogs/form.ts";
import { holdIntent, meansOf } from "./intent.ts";

export function openHold(selected: Selected, kind: HoldKind, takeDown: boolean): Promise<void> {
  const { actor } = selected;
  const aimed = selected.target();
  const [procedure, means, cast] = [HOLD_PROCEDURES[kind], meansOf(actor, kind), { actor, target: aimed.actor }];
  const intentOf = (values: Values): HoldIntent => ({
    ...holdIntent({ ...selected, target: () => aimed }, kind, means[Number(values.text("means"))] ?? null),
    bonus: values.number("bonus"),
    takeDown: values.flag("takeDown"),
  });
  const options = means.map((weapon, index) => ({ value: `${index}`, label: weapon?.name ?? t("Holds.bareHands") }));

  return openForm({
    name: "hold",
    title: `${t(`Card.kind.${kind}`)} → ${shownName(aimed.actor.party)}`,
    confirm: t("Card.rollButton"),
    fields: [
      bonusField("bonus"),
      { name: "means", label: t("Holds.means"), value: "0", options, when: () => means.length > 1 },
      { name: "takeDown", label: t("Holds.takeDown"), value: takeDown, when: () => HOLDS[kind].takesDown },
    ],
    preview(values) {
      const chance = holdChance(prepareCard(procedure, cast, intentOf(values), now(actor)));
      return paragraphs(...(isSecret(aimed.actor.party) ? [] : [t("Holds.chance", { chance: percent(chance) })]));
    },
    submit: (values) => post(procedure, cast, intentOf(values)),
  });
}
