/** Templates from the scene's tool, which cost nothing: one that deals typed damage, and one that only marks. */
import { Refusal } from "../../refusal.ts";
import type { Launch } from "../../rules/attack/blast.ts";
import { isGabarito } from "../../rules/table/templates.ts";
import { DAMAGE_TYPES, type DamageType, RANKS } from "../../rules/terms.ts";
import { woundOptions } from "../../settings.ts";
import { typedChoice, typedNumber } from "../procedures/typed.ts";
import { areaProcedure, type Order } from "./procedure.ts";
import { strike } from "./strike.ts";

export interface MarkOrder {
  /** The ranks that are taken off a scatter; null for a template that stays where it is laid. */
  ranks: number | null;
}

export interface DamageOrder extends MarkOrder {
  amount: number;
  type: DamageType;
  magical: boolean;
  halves: boolean;
}

function launchOf({ ranks, kind, centred }: Order & MarkOrder): Launch {
  if (ranks === null) return { grip: null, test: null, steadiness: null };
  if (!RANKS[ranks] || centred || isGabarito(kind)) throw new Refusal("unreadable");
  return { grip: null, test: null, steadiness: { reason: "ranks", amount: ranks } };
}

export const mark = areaProcedure<MarkOrder>({
  kind: "mark",
  freehand: true,
  arm: (_cast, order) => ({ launch: launchOf(order), payload: null, ranges: [] }),
});

export const area = areaProcedure<DamageOrder>({
  kind: "area",
  freehand: true,

  arm(_cast, order, { at }) {
    const payload = {
      damage: [{ reason: "damage", amount: typedNumber(order.amount) }],
      type: typedChoice("type", order.type, DAMAGE_TYPES),
      ...{ magical: order.magical, potencia: 0, halves: order.halves, at, options: woundOptions() },
    };
    return { launch: launchOf(order), payload, ranges: [] };
  },

  plan: strike,
});
