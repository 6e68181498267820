import { registerProcedures } from "../../play/cards/procedure.ts";
import { addRider } from "../../play/commit/riders.ts";
import { firstAid } from "../../play/healing/first-aid.ts";
import { cure, mend, potion } from "../../play/healing/remedies.ts";
import { centre, disturbance, rest, rise } from "../../play/healing/stays.ts";
import { addActions } from "../bar/actions.ts";
import { addSceneTool } from "../scene-tools.ts";
import { careActions } from "./actions.ts";
import { showHealingCards } from "./cards.ts";
import { keepInfirmaryCurrent, openInfirmary } from "./infirmary.ts";

export function registerHealing(): void {
  registerProcedures(firstAid, potion, mend, cure, rest, centre, rise);
  showHealingCards();
  addRider(disturbance);
  addActions(careActions);
  addSceneTool({ name: "infirmary", icon: "bed-pulse", open: () => openInfirmary(), forAll: true });
  keepInfirmaryCurrent();
}
