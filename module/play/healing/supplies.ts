/** The herbs and bandages that Primeiros Socorros needs. */
import type { Change } from "../commit/changes.ts";
import { shift } from "../resources/pools.ts";

/** The healer's or, failing those, the patient's. */
export const suppliesFor = (...carriers: Actor.Implementation[]): Item.OfType<"gear">[] =>
  carriers
    .map((actor) => actor.itemsOf("gear").filter(({ system }) => system.supplies && system.quantity > 0))
    .find((supplies) => supplies.length > 0) ?? [];

/** They stay on the sheet at 0, so that they can be filled again. */
export const exhaust = (supplies: readonly Item.OfType<"gear">[]): Change[] =>
  supplies.flatMap(({ uuid, system }) => shift(uuid, "system.quantity", -system.quantity, Infinity));
