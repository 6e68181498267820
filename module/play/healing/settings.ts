import type { CareRules } from "../../rules/healing/patient.ts";
import { defineSettings, difficulties, woundOptions } from "../../settings.ts";

export const careSetting = defineSettings({
  switches: {
    testAtContact: false,
    coatedWeapons: true,
    paralysisBonus: true,
    weakAfterParalysis: true,
    requireSupplies: true,
    doubleHealing: true,
    fightingEndsRest: true,
  },
  figures: {
    firstAidMinutes: { initial: 10, min: 0, max: 60 },
    limbLostAfter: { initial: 4, min: 1, max: 20 },
    paralysisDays: { initial: 7, min: 1, max: 90 },
  },
});

export const careRules = (): CareRules => ({
  wounds: woundOptions(),
  difficulties: difficulties(),
  limbLostAfter: careSetting("limbLostAfter"),
  weakAfterParalysis: careSetting("weakAfterParalysis"),
  paralysisDays: careSetting("paralysisDays"),
});
