import { nameOf, t } from "../../i18n.ts";
import { once } from "../../play/cards/answer.ts";
import { registerProcedures } from "../../play/cards/procedure.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { addRider, onApplied } from "../../play/commit/riders.ts";
import { onTakeOver } from "../../play/commit/tab.ts";
import { ambush } from "../../play/rounds/ambush.ts";
import { courage, testCourage, testCourageIfLate, waive } from "../../play/rounds/courage.ts";
import { closeFight, fightOver } from "../../play/rounds/fight-over.ts";
import type { GroupCard } from "../../play/rounds/group.ts";
import { keepInitiativeInStep } from "../../play/rounds/quick-draw-bonus.ts";
import { quickDraw } from "../../play/rounds/quick-draw.ts";
import { endRoundAfterWait, endTurnOnAim, wait } from "../../play/rounds/turns.ts";
import { addActions } from "../bar/actions.ts";
import { onButton, show } from "../cards/registry.ts";
import { redrawCards } from "../cards/render.ts";
import { note } from "../cards/view.ts";
import { roundActions } from "./actions.ts";
import { ambushView, courageView, waiveFailure } from "./group-views.ts";

function showCards(): void {
  show(ambush, ambushView);
  show(courage, courageView);
  show(waive, () => note(t("Round.courage.stays")));
  show(wait, ({ intent: { ready, note } }) => ({
    title: t(ready ? "Action.ready.name" : "Action.pass.name"),
    blocks: [{ title: t("Round.waits"), lines: note ? [note] : [] }],
  }));
  show(quickDraw, ({ input: { weapon, draws } }) => {
    const lines = weapon && draws ? [t("Round.draws", { weapon: nameOf(weapon) })] : [];
    return { blocks: [{ title: t("Round.quickDraw"), lines }] };
  });
  show(fightOver, ({ input }) => ({
    blocks: [{ title: t("Round.over"), lines: input.statuses.map((status) => t(`Status.${status}`)) }],
  }));
  // Only a Coragem card has this button.
  onButton("waive", (card, uuid) => once(`${card.id} ${uuid}`, () => waiveFailure(card as GroupCard, uuid)));
}

/** A Coragem card shows which of its failures have since been waived. */
function redrawWaived(item: Item.Implementation): void {
  const entry = item.is("condition") ? entryFor(item.system.card) : undefined;
  if (entry?.kind === courage.kind && !entry.pending) redrawCards([entry.card]);
}

export function registerRounds(): void {
  registerProcedures(quickDraw, wait, ambush, courage, waive, fightOver);
  showCards();
  addActions(roundActions);
  addRider(endTurnOnAim);
  keepInitiativeInStep();
  onApplied(endRoundAfterWait);
  onApplied(testCourageIfLate);
  // The queue opens in the system's own `ready`, which was listened for before this.
  Hooks.once("ready", () => {
    const catchUp = () => void enqueue(testCourage);
    Hooks.on("updateCombat", (_combat, changes) => {
      if ("round" in changes) catchUp();
    });
    Hooks.on("deleteCombat", (combat) => void enqueue(() => closeFight(combat)));
    onTakeOver(catchUp);
    for (const hook of ["createItem", "deleteItem"] as const) Hooks.on(hook, redrawWaived);
    catchUp();
  });
}
