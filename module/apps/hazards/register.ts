import { onItemDropped } from "../../canvas/drops.ts";
import { bodyOf } from "../../documents/snapshot.ts";
import { castOf } from "../../play/cards/card.ts";
import { registerProcedures } from "../../play/cards/procedure.ts";
import { tell } from "../../play/clock/telling.ts";
import { addRider, onApplied } from "../../play/commit/riders.ts";
import { burn } from "../../play/hazards/burn.ts";
import { coatingChanges } from "../../play/hazards/coating.ts";
import { expose, exposureId } from "../../play/hazards/exposing.ts";
import { careSetting } from "../../play/healing/settings.ts";
import { addBlowModifiers } from "../../play/procedures/modifiers.ts";
import { againstParalysed } from "../../rules/hazards/paralysis.ts";
import { addSceneTool } from "../scene-tools.ts";
import { showHazardCards } from "./cards.ts";
import { openGenerator } from "./generator.ts";
import { dropHazard, openCloud } from "./spreading.ts";

export function registerHazards(): void {
  registerProcedures(expose, burn);
  showHazardCards();
  addRider(coatingChanges);
  addBlowModifiers(({ target, intent, moment }) =>
    intent.mode === "melee" && careSetting("paralysisBonus")
      ? { attack: againstParalysed(bodyOf(target, moment.unseen), moment.at) }
      : {},
  );
  // The card of a secret exposure is the GMs' alone, so symptoms that show at once need another.
  onApplied(async (card) => {
    const target = card.procedure.kind === expose.kind ? castOf(card).target : null;
    const made = target?.exposures.find(({ id }) => id === exposureId(card.id, { id: target.uuid }));
    if (target && made?.secret && made.struck)
      await tell({ from: made.at, to: made.at, inclusive: true, only: target.uuid });
  });
  addSceneTool({ name: "generator", icon: "skull-crossbones", open: openGenerator });
  addSceneTool({ name: "cloud", icon: "smog", open: () => openCloud() });
  onItemDropped(dropHazard);
}
