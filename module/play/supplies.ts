/** What a shot uses up: one of the weapon's ammunition, or a thrown weapon itself. */
import { Refusal } from "../refusal.ts";
import { setting } from "../settings.ts";
import type { Change } from "./commit/changes.ts";
import { shift } from "./resources/pools.ts";

type Weapon = Item.OfType<"weapon">;
type Supply = Item.OfType<"weapon" | "gear">;

const isCounted = ({ system }: Weapon): boolean =>
  setting("countAmmunition") && (system.thrown || system.ammunition !== "");

function suppliesOf(weapon: Weapon): Supply[] {
  const { thrown, ammunition } = weapon.system;
  return thrown ? [weapon] : (weapon.actor?.itemsOf("gear") ?? []).filter(({ system }) => system.slug === ammunition);
}

/** Null where nothing is counted. */
export const shotsLeft = (weapon: Weapon): number | null =>
  isCounted(weapon) ? suppliesOf(weapon).reduce((shots, { system }) => shots + system.quantity, 0) : null;

export function whyEmpty(weapon: Weapon): Refusal | null {
  if (shotsLeft(weapon) !== 0) return null;
  const name = weapon.actor?.party ?? "";
  return new Refusal(weapon.system.thrown ? "weapon.noneLeft" : "weapon.noAmmunition", { name, weapon: weapon.label });
}

/** An item that runs out stays on the sheet at 0, so that it can be filled again. */
export function spendShot(weapon: Weapon | undefined): Change[] {
  const supply = weapon && isCounted(weapon) && suppliesOf(weapon).find(({ system }) => system.quantity > 0);
  return supply ? shift(supply.uuid, "system.quantity", -1) : [];
}
