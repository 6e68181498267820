import { addActions } from "../../apps/bar/actions.ts";
import { allActors } from "../../documents/find.ts";
import { addInitiative } from "../../documents/initiative.ts";
import { registerProcedures } from "../../play/cards/procedure.ts";
import { coalesced } from "../../soon.ts";
import { SYSTEM_ID } from "../../system.ts";
import { registerVariant } from "../variant.ts";
import { duelActions } from "./actions.ts";
import { DuellistData } from "./data.ts";
import { duelInitiative, duellistInitiative, rollEachRound, rollOwedRounds } from "./initiative.ts";
import { addDuellistsToTracker, mirrorMarks } from "./marks.ts";
import { duelAttack, duelPickUp, duelRuling, duelStand } from "./procedures.ts";
import { DUEL, DUELLIST, isDuelOn, registerFumbleTable } from "./settings.ts";
import { DuellistSheet } from "./sheet.ts";
import { isDuelling, isDuellist } from "./state.ts";
import { showDuelCards } from "./views/cards.ts";

/** A sheet shows its odds against the user's target, so it changes with that target. */
const redrawOdds = coalesced(queueMicrotask, () => {
  if (isDuelOn()) for (const actor of allActors().filter(isDuellist)) actor.render(false);
});

function bringUpToDate(): void {
  mirrorMarks(allActors());
  rollOwedRounds();
}

/** All of it is registered even while the duel is off, so that stored duellists and cards still open. */
export function registerDuel(): void {
  registerVariant(DUEL, bringUpToDate);
  registerFumbleTable();
  Object.assign(CONFIG.Actor.dataModels, { [DUELLIST]: DuellistData });
  foundry.documents.collections.Actors.registerSheet(SYSTEM_ID, DuellistSheet, {
    types: [DUELLIST],
    makeDefault: true,
    label: "ULTENOR.Duel.sheet.title",
  });
  registerProcedures(duelAttack, duelStand, duelPickUp, duelRuling, duelInitiative);
  showDuelCards();
  addActions(duelActions, isDuelling);
  addInitiative(duellistInitiative);
  rollEachRound();
  addDuellistsToTracker();
  Hooks.on("targetToken", redrawOdds);
  Hooks.on("updateActor", (actor) => {
    if (!isDuellist(actor)) return;
    redrawOdds();
    // Its unlinked tokens share its id, and inherit what it gains.
    mirrorMarks(allActors().filter(({ id }) => id === actor.id));
  });
  Hooks.once("ready", bringUpToDate);
}
