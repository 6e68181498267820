import { combatOf } from "../../documents/combat.ts";
import { figure } from "../../i18n.ts";
import { gap, isAdjacent } from "../../rules/table/measure.ts";
import { ADJACENT } from "../../rules/table/types.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { basesOn } from "../table/bases.ts";
import { isToScale } from "../table/scene.ts";

/**
 * Treating another in a fight is Auxiliar, and reaches as far. Outside one, walking over is free. Only the card's author
 * measures, since models may move while it waits: the GM's client leaves at least the card itself unseen.
 */
export function requireAtHand(healer: Actor.Implementation, patient: Actor.Implementation, moment: Moment): void {
  const scene = combatOf(healer)?.combatants.find(({ actor }) => actor?.uuid === healer.uuid)?.token?.parent;
  if (!scene || !isToScale(scene) || moment.unseen.size > 0) return;
  const basesOf = ({ uuid }: Actor.Implementation) =>
    basesOn(scene).flatMap(({ token, base }) => (token.actor?.uuid === uuid ? [base] : []));
  const pairs = basesOf(healer).flatMap((own) => basesOf(patient).map((other) => [own, other] as const));
  if (pairs.length === 0 || pairs.some((pair) => isAdjacent(...pair))) return;
  const distance = figure(Math.ceil(Math.min(...pairs.map((pair) => gap(...pair))) * 10) / 10);
  forbid(moment, "help.tooFar", { name: patient.party, distance, most: ADJACENT });
}
