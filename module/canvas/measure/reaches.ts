/** How far a model moves, holds and shoots, in cm from the edge of its base. */
import { isInUse } from "../../documents/snapshot.ts";
import { figure, nameOf, t } from "../../i18n.ts";
import { tableRules } from "../../play/table/settings.ts";
import { distance } from "../../rules/model/figures.ts";

export interface Reach {
  kind: "zone" | "taxa" | "charge" | "range";
  name: string;
  cm: number;
}

export const inCm = (cm: number): string => t("Table.cm", { cm: figure(cm) });

/** The ranges of the weapons that it has at hand. */
export function rangesOf(actor: Actor.Implementation | null): Reach[] {
  if (!actor?.isUltenor) return [];
  const atHand = (weapon: Item.OfType<"weapon">): boolean =>
    weapon.system.hands === 0 || isInUse(weapon, actor.system.primaryHand, actor.model.state);
  return actor
    .itemsOf("weapon")
    .filter((weapon) => weapon.system.range > 0 && atHand(weapon))
    .map((weapon) => ({ kind: "range", name: nameOf(weapon.label), cm: weapon.system.range }));
}

export function reachesOf(actor: Actor.Implementation | null): Reach[] {
  if (!actor?.isUltenor) return [];
  const { controlZone, chargeFactor } = tableRules();
  const taxa = distance(actor.model, "taxa").total;
  const own = (kind: Reach["kind"], cm: number): Reach => ({ kind, cm, name: t(`Table.ring.${kind}`) });
  const all = [own("zone", controlZone), own("taxa", taxa), own("charge", taxa * chargeFactor), ...rangesOf(actor)];
  return all.filter(({ cm }) => cm > 0);
}
