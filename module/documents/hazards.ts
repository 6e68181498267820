/** The checks on a poison or a disease as an item. */
import { Refusal } from "../refusal.ts";
import { flawOf, type Hazard } from "../rules/hazards/hazard.ts";

export const isHazard = (item: Item.Implementation | null | undefined): item is Item.OfType<"poison" | "disease"> =>
  item?.type === "poison" || item?.type === "disease";

export function requireSound(name: string, hazard: Hazard): void {
  const flaw = flawOf(hazard);
  if (flaw) throw new Refusal(`hazard.${flaw}`, { name, value: flaw === "organ" ? "" : hazard[flaw].amount });
}

/** Refuses an edit that would leave a sound poison or disease unable to run, and a player's edit of an exposure. */
export function vetHazard(item: Item.Implementation, changes: object, user: User.Implementation): true {
  if (!isHazard(item)) return true;
  if (item.system.exposure && !user.isGM) throw new Refusal("gmOnly");
  const { deepClone, getProperty, mergeObject } = foundry.utils;
  const edit = getProperty(changes, "system.hazard") as Partial<Hazard> | undefined; // Foundry validates its fields.
  const { traits } = item.system;
  const edited = mergeObject(deepClone(traits), edit ?? {}) as Hazard;
  // One that came in flawed can be mended a field at a time.
  if (!flawOf(traits)) requireSound(item.name, edited);
  return true;
}
