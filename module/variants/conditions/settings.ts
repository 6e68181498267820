import { Refusal } from "../../refusal.ts";
import { isOn, type Variant } from "../variant.ts";

/** The Item type of the compendium's entries, and of the facts that they leave on an actor. */
export const ITEM_TYPE = "combatCondition";

export const VARIANT: Variant = { key: "combatConditions", packs: ["conditions"], itemTypes: [ITEM_TYPE] };

export const areConditionsOn = (): boolean => isOn(VARIANT);

export function requireConditionsOn(): void {
  if (!areConditionsOn()) throw new Refusal("cond.off");
}
