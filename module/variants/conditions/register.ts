import { addActions } from "../../apps/bar/actions.ts";
import { redrawActors } from "../../apps/redraw.ts";
import { addSheetSection } from "../../apps/sheets/sections.ts";
import { onItemDropped } from "../../canvas/drops.ts";
import { allActors } from "../../documents/find.ts";
import { addStatusToggle } from "../../documents/influences.ts";
import { registerProcedures } from "../../play/cards/procedure.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { onTakeOver } from "../../play/commit/tab.ts";
import { SYSTEM_ID } from "../../system.ts";
import { registerVariant } from "../variant.ts";
import { conditionActions } from "./apps/actions.ts";
import { dropOnToken, toggleCondition } from "./apps/applying.ts";
import { showConditionCards } from "./apps/cards.ts";
import { CombatConditionSheet } from "./apps/item-sheet.ts";
import { addConditionsToTracker, mirrorConditions, offerStatuses } from "./apps/marks.ts";
import { conditionsSection } from "./apps/section.ts";
import { CombatConditionData, VitalCharacterData, VitalCreatureData } from "./data.ts";
import { fractureStrain, joinCommits } from "./play/aftermath.ts";
import { bringConditionsToBear } from "./play/bearing.ts";
import { confusion } from "./play/confusion.ts";
import { keepControlledBehind } from "./play/control.ts";
import { remedy } from "./play/remedy.ts";
import { afflicted, conditionRound, playRounds, skipRounds } from "./play/rounds.ts";
import { forgetCriticals, inflict, movePool, relieve } from "./play/rulings.ts";
import { isCombatCondition } from "./play/state.ts";
import { areConditionsOn, ITEM_TYPE, VARIANT } from "./settings.ts";

/** The time is read now: should it move while this waits in the queue, that stretch has a job of its own. */
function catchUp(to = game.time.worldTime): void {
  void enqueue(() => playRounds(to));
  mirrorConditions(afflicted());
}

function onSwitch(): void {
  const to = game.time.worldTime;
  offerStatuses();
  if (areConditionsOn()) void enqueue(() => skipRounds(to));
  mirrorConditions(afflicted());
}

function followTheWorld(): void {
  Hooks.on("updateWorldTime", () => {
    if (!areConditionsOn()) return;
    const actors = afflicted();
    // Foundry doesn't prepare an actor again when the time changes.
    for (const actor of actors) actor.reset();
    redrawActors(actors);
    catchUp();
  });
  onTakeOver(() => {
    catchUp();
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      // Its unlinked tokens share its id, and inherit what it gains.
      if (item.actor && isCombatCondition(item))
        mirrorConditions(allActors().filter(({ id }) => id === item.actor?.id));
    });
  }
  catchUp();
}

/** All of it is registered even while the switch is off, so that what is stored is kept and old cards still open. */
export function registerConditions(): void {
  registerVariant(VARIANT, onSwitch);
  Object.assign(CONFIG.Actor.dataModels, { character: VitalCharacterData, creature: VitalCreatureData });
  Object.assign(CONFIG.Item.dataModels, { [ITEM_TYPE]: CombatConditionData });
  foundry.documents.collections.Items.registerSheet(SYSTEM_ID, CombatConditionSheet, {
    types: [ITEM_TYPE],
    makeDefault: true,
    label: "ULTENOR.Cond.sheet",
  });
  registerProcedures(inflict, relieve, movePool, forgetCriticals, remedy, confusion, fractureStrain, conditionRound);
  bringConditionsToBear();
  joinCommits();
  keepControlledBehind();
  showConditionCards();
  addActions(conditionActions);
  addSheetSection(conditionsSection);
  addStatusToggle(toggleCondition);
  addConditionsToTracker();
  onItemDropped(dropOnToken);
  Hooks.once("setup", offerStatuses);
  Hooks.once("ready", followTheWorld);
}
