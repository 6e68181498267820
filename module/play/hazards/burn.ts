import { type Burn, burnt } from "../../rules/hazards/burn.ts";
import type { Procedure } from "../cards/procedure.ts";
import { harm, type HarmInput, type HarmIntent } from "../procedures/harm.ts";

/** Damage by hand, for a fire that has no figure of its own. The intent's amount and type aren't read. */
export const burn: Procedure<HarmIntent, HarmInput, Burn> = {
  ...harm,
  kind: "burn",
  prepare: (cast, intent, moment) => harm.prepare(cast, { ...intent, type: "fire", replaces: "" }, moment),
  rule: ({ impact, victim }) => burnt(impact, victim),
};
