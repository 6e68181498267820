import { defineSettings } from "../../settings.ts";

export const reactionSetting = defineSettings({
  switches: { reactionShots: true, opportunityAttacks: true },
  figures: { reactionSeconds: { initial: 30, min: 1, max: 300 } },
});
