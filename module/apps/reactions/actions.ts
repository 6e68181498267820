/** The action bar's ways to move. */
import { swallow } from "../../canvas/view.ts";
import { controlledTokens } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { draggedPath, placeOf } from "../../platform/movement.ts";
import { type Moment, now } from "../../play/moment.ts";
import { arm, type Armable, armedFor, disarm, isArmed, onArming } from "../../play/moving/armed.ts";
import { retreatOf } from "../../play/moving/ground.ts";
import { inTurn } from "../../play/moving/hand.ts";
import { makeMove } from "../../play/moving/make.ts";
import { makeStep, planCharge, planStep, readyFor, type Step } from "../../play/moving/manoeuvres.ts";
import { isMover } from "../../play/moving/plan.ts";
import type { Action, Selected } from "../bar/actions.ts";
import { redrawBar } from "../bar/bar.ts";

const ICONS = {
  charge: "angles-right",
  run: "person-running",
  disengage: "person-walking-arrow-loop-left",
  shift: "arrows-spin",
  obstacle: "road-barrier",
};

/** It is off for whatever `plan` refuses, and is planned afresh once the moves before it are made. */
function moveAction<Plan>(
  id: keyof typeof ICONS,
  { actor }: Selected,
  plan: (moment: Moment) => Plan,
  make: (planned: Plan) => Promise<void> | void,
): Action {
  return {
    id,
    group: id === "obstacle" ? "guard" : "move",
    icon: ICONS[id],
    cost: 1,
    look(moment) {
      plan(moment);
      return null;
    },
    run() {
      inTurn(async () => make(plan(now(actor))));
    },
  };
}

/** A press waits for the next drag, and a second press gives that up. */
function arming(deed: Armable, selected: Selected): Action {
  const { token } = selected;
  const action = moveAction(
    deed,
    selected,
    (moment) => readyFor(deed, token, moment),
    () => {
      arm(token, deed);
    },
  );
  if (armedFor(token) !== deed) return action;
  return {
    ...action,
    icon: "hand-pointer",
    label: t("Moving.armed"),
    hint: t("Moving.armedHint", { deed: t(`Action.${deed}.name`) }),
    price: t("Moving.escapeKey"),
    run: () => {
      disarm();
    },
  };
}

const stepping = (deed: Step["deed"], selected: Selected): Action =>
  moveAction(deed, selected, (moment) => planStep(deed, selected.token, moment), makeStep);

export function moveActions(selected: Selected): Action[] {
  const { token, target } = selected;
  const cornered = isMover(token) && retreatOf(token).cornered;
  const warning = {
    icon: "triangle-exclamation",
    label: t("Moving.told.cornered.title"),
    hint: t("Moving.corneredHint"),
  };
  return [
    moveAction(
      "charge",
      selected,
      (moment) => planCharge(token, target().token, moment),
      ({ mover, plan }) => makeMove(mover, plan, placeOf(mover).elevation),
    ),
    arming("run", selected),
    { ...stepping("disengage", selected), ...(cornered && warning) },
    arming("shift", selected),
    stepping("obstacle", selected),
  ];
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !isArmed()) return;
  disarm();
  // Foundry would also let go of the token and close the windows; but it must hear of a drag that is given up.
  if (!controlledTokens().some((token) => draggedPath(token))) swallow(event);
}

/** A manoeuvre stops waiting for its drag on Esc, when its token is let go, and when the tracker moves on. */
export function watchArming(): void {
  onArming(redrawBar);
  window.addEventListener("keydown", onKey, { capture: true });
  Hooks.on("controlToken", (token, controlled) => {
    if (!controlled) disarm(token.document);
  });
  for (const hook of ["updateCombat", "deleteCombat", "canvasTearDown"] as const) {
    Hooks.on(hook, () => {
      disarm();
    });
  }
}
