import { registerProcedures } from "../../play/cards/procedure.ts";
import { addRider } from "../../play/commit/riders.ts";
import { MOVEMENTS } from "../../play/moving/procedures.ts";
import { addBlowModifiers } from "../../play/procedures/modifiers.ts";
import { attendToOffers } from "../../play/reactions/attend.ts";
import { REACTION_BLOWS, vetReaction } from "../../play/reactions/blows.ts";
import { loseFooting, obstacleModifiers } from "../../play/reactions/footing.ts";
import { offer } from "../../play/reactions/offers.ts";
import { t } from "../../i18n.ts";
import { addActions } from "../bar/actions.ts";
import { attackView } from "../cards/blow-views.ts";
import { moveView } from "../cards/move-view.ts";
import { onButton, show } from "../cards/registry.ts";
import { moveActions, watchArming } from "./actions.ts";
import { countOffersDown } from "./countdown.ts";
import { offerView, react } from "./offer-view.ts";

export function registerReactions(): void {
  const { run, disengage, shift, obstacle } = MOVEMENTS;
  registerProcedures(run, disengage, shift, obstacle, offer, ...Object.values(REACTION_BLOWS));
  for (const manoeuvre of [run, disengage, shift, obstacle]) show(manoeuvre, moveView);
  for (const blow of Object.values(REACTION_BLOWS)) {
    show(blow, (card) => {
      const view = attackView(card);
      return {
        ...view,
        title: t("Reaction.with", { reaction: t(`Card.kind.${blow.kind}`), weapon: view.title ?? "" }),
      };
    });
  }
  show(offer, offerView);
  onButton("react", react);
  addActions(moveActions);
  addBlowModifiers(obstacleModifiers);
  addRider(vetReaction);
  addRider(loseFooting);
  attendToOffers();
  countOffersDown();
  watchArming();
}
