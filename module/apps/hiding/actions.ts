import { percent, t } from "../../i18n.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import { hasStatus } from "../../play/fight/statuses.ts";
import { hide, type HideIntent, showSelf } from "../../play/hiding/hide.ts";
import { search } from "../../play/hiding/search.ts";
import { now } from "../../play/moment.ts";
import type { Attempt } from "../../play/procedures/checks.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { difficultyFields, difficultyOf } from "../dialogs/difficulty.ts";
import { openForm, paragraphs, type Values } from "../dialogs/form.ts";

const chanceOf = ({ test }: Attempt): number => (test && testChance(test)) ?? 0;

function openHide({ actor, token }: Selected): Promise<void> {
  const cast = { actor, target: null };
  const intentOf = (values: Values): HideIntent => ({ token: token.uuid, difficulty: difficultyOf(values) ?? 0 });
  return openForm({
    name: "hide",
    title: t("Card.kind.hide"),
    confirm: t("Card.rollButton"),
    fields: difficultyFields(),
    preview(values) {
      const chance = chanceOf(prepareCard(hide, cast, intentOf(values), now(actor)));
      return paragraphs(t("Holds.chance", { chance: percent(chance) }));
    },
    submit: (values) => post(hide, cast, intentOf(values)),
  });
}

export function hidingActions(selected: Selected): Action[] {
  const { actor, token } = selected;
  const common = { group: "guard" as const, cast: () => ({ actor }) };
  return [
    hasStatus(actor, "hiding")
      ? cardAction({ ...common, id: "showSelf", icon: "eye", cost: 0, procedure: showSelf, intent: () => ({}) })
      : cardAction({
          ...{ ...common, id: "hide", icon: "eye-slash", procedure: hide, odds: chanceOf },
          intent: (): HideIntent => ({ token: token.uuid, difficulty: "moderado" }),
          dialog: () => openHide(selected),
        }),
    // It shows no odds, and is on whether or not anyone is hiding, so that the button tells nothing.
    cardAction({
      ...common,
      id: "search",
      icon: "magnifying-glass",
      procedure: search,
      intent: () => ({ token: token.uuid }),
    }),
  ];
}
