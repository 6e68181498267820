/** What a duellist can do, for the action bar and for its sheet. */
import { type Action, cardAction, type Selected } from "../../apps/bar/actions.ts";
import { roundActions } from "../../apps/rounds/actions.ts";
import { singleTarget } from "../../apps/selection.ts";
import { t } from "../../i18n.ts";
import { duelAttack, duelPickUp, duelStand } from "./procedures.ts";
import { duelOdds } from "./rules/odds.ts";
import { stateOf } from "./state.ts";

/** It has the id of the core's attack, whose key it shares. */
export const attackAction = (actor: Actor.Implementation): Action =>
  cardAction({
    id: "attack",
    group: "attack",
    icon: "hand-fist",
    label: t("Action.duelAttack.name"),
    hint: t("Action.duelAttack.hint"),
    procedure: duelAttack,
    cast: () => ({ actor, target: singleTarget().actor }),
    intent: () => ({}),
    odds: (exchange) => duelOdds(exchange).lands,
  });

export const standAction = (actor: Actor.Implementation): Action =>
  cardAction({
    id: "duelStand",
    group: "attack",
    icon: "person-arrow-up-from-line",
    procedure: duelStand,
    cast: () => ({ actor }),
    intent: () => ({}),
  });

export const pickUpAction = (actor: Actor.Implementation, weapon: number): Action =>
  cardAction({
    id: "duelPickUp",
    group: "attack",
    icon: "hand",
    procedure: duelPickUp,
    cast: () => ({ actor }),
    intent: () => ({ weapon }),
  });

export function duelActions(selected: Selected): Action[] {
  const { actor } = selected;
  const { prone, weapons } = stateOf(actor);
  const dropped = weapons.findIndex(({ state }) => state === "dropped");
  return [
    attackAction(actor),
    ...(prone ? [standAction(actor)] : []),
    ...(dropped < 0 ? [] : [pickUpAction(actor, dropped)]),
    // So few need no second group.
    ...roundActions(selected).flatMap((action): Action[] =>
      action.id === "endTurn" ? [{ ...action, group: "attack" }] : [],
    ),
  ];
}
