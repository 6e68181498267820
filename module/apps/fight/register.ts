import { registerProcedures } from "../../play/cards/procedure.ts";
import { addRider } from "../../play/commit/riders.ts";
import { aim, aimedShot } from "../../play/fight/aiming.ts";
import { brutalise, calledBlow, corruption, fromBehind, subdue, twoHanded } from "../../play/fight/blows.ts";
import { useObject } from "../../play/fight/objects.ts";
import { doubleStrike, secondEnd, sweep, twoWeaponModifiers, twoWeapons } from "../../play/fight/pairs.ts";
import { help, spendHelp, stance } from "../../play/fight/tactics.ts";
import { announceWounds } from "../../play/hooks.ts";
import { addBlowModifiers } from "../../play/procedures/modifiers.ts";
import { addActions } from "../bar/actions.ts";
import { blowActions } from "./blows.ts";
import { pairActions } from "./pairs.ts";
import { tacticActions } from "./tactics.ts";
import { showFightCards } from "./views.ts";

export function registerFight(): void {
  registerProcedures(fromBehind, twoHanded, calledBlow, brutalise, corruption, subdue, aim, aimedShot);
  registerProcedures(twoWeapons, doubleStrike, sweep, secondEnd, help, stance, useObject);
  addBlowModifiers(twoWeaponModifiers);
  addRider(spendHelp);
  announceWounds();
  showFightCards();
  for (const actions of [blowActions, pairActions, tacticActions]) addActions(actions);
}
