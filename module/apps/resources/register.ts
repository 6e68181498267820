import { registerProcedures } from "../../play/cards/procedure.ts";
import { addBlowModifiers } from "../../play/procedures/modifiers.ts";
import { repair } from "../../play/resources/repair.ts";
import { restore } from "../../play/resources/restore.ts";
import { strain, strainDamage } from "../../play/resources/strain.ts";
import { virtue } from "../../play/resources/virtue.ts";
import { addActions } from "../bar/actions.ts";
import { addCardNotes, show } from "../cards/registry.ts";
import { addSceneTool } from "../scene-tools.ts";
import { resourceActions } from "./actions.ts";
import { openRestore } from "./tool.ts";
import { durabilityNotes, repairView, restoreView, strainView, virtueView } from "./views.ts";

export function registerResources(): void {
  registerProcedures(virtue, strain, repair, restore);
  show(virtue, virtueView);
  show(strain, strainView);
  show(repair, repairView);
  show(restore, restoreView);
  addCardNotes(durabilityNotes);
  addBlowModifiers(({ actor, weapon, moment }) => ({ damage: strainDamage(actor, weapon, moment) }));
  addActions(resourceActions);
  addSceneTool({ name: "restore", icon: "campground", open: openRestore });
}
