import { type Difficulty, DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import { defineSettings } from "../../settings.ts";

export const roundSetting = defineSettings({
  switches: { skipUnable: true, aimersLast: true, courageTests: true },
  // A place in the list of NDs, so that it follows their own settings. The house default is Fácil.
  figures: { courageLevel: { initial: DIFFICULTY_NAMES.indexOf("facil") + 1, min: 1, max: DIFFICULTY_NAMES.length } },
});

export const courageDifficulty = (): Difficulty => DIFFICULTY_NAMES[roundSetting("courageLevel") - 1] ?? "facil";
