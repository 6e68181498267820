import { Refusal } from "../../refusal.ts";
import { woundOptions } from "../../settings.ts";
import { userOf } from "../areas/laying.ts";
import { areaProcedure } from "../areas/procedure.ts";
import { requireShape } from "../areas/shape.ts";
import { everyoneUnder, strike } from "../areas/strike.ts";
import { required } from "../cards/procedure.ts";
import { launchGates } from "../procedures/modifiers.ts";
import {
  bestow,
  carriesPoison,
  damageOf,
  envenom,
  invoke,
  isHostile,
  spellAttack,
  type SpellOrder,
  type Spoken,
  withPrice,
} from "./spells.ts";

export interface SpokenArea extends Spoken {
  /** A template spares the model that it issues from. House default: not a helpful one that is centred on it. */
  onCaster: boolean;
}

/** A spell that lays a template. Its test comes first; a marker may then scatter by 2d6 less the skill's ranks. */
export const castArea = areaProcedure<SpellOrder, SpokenArea>({
  kind: "castArea",
  actions: ({ actions }) => actions,
  attack: spellAttack,
  wounds: ({ payload, drift }, order, cast) => payload !== null || (drift !== null && carriesPoison(order, cast)),

  arm(cast, order, moment) {
    const [actor, token] = [required(cast, "actor"), userOf(order)];
    if (token?.actor?.uuid !== actor.uuid) throw new Refusal("gone.actor");
    const { spell, test, spoken } = invoke(actor, order, moment);
    const { area, range } = spell.system;
    const { aimed, halves } = requireShape(area, order);
    if (aimed && range === 0) throw new Refusal("area.noRange", { weapon: spell.label });
    const dealt = damageOf(spell, order.damageBonus);
    return {
      ...spoken,
      ...(isHostile(spell) && launchGates({ actor, moment })),
      onCaster: order.centred && !isHostile(spell),
      attempt: test,
      launch: { grip: null, test: null, steadiness: aimed ? { reason: "ranks", amount: test.roller.rank } : null },
      payload: dealt && { ...dealt, halves, at: moment.at, options: woundOptions() },
      ...(dealt && { die: true as const }),
      ranges: aimed ? [{ token, cm: range, sight: true }] : [],
    };
  },

  async plan(played) {
    const struck = await strike(played);
    const caster = played.input.onCaster && played.outcome.drift ? [required(played, "actor")] : [];
    const reached = new Set([...caster, ...everyoneUnder(played).map(({ actor }) => actor)]);
    const bestowed = [...reached].flatMap((actor) => bestow(played, actor));
    const poisoned = await envenom(played, [...reached]);
    return withPrice(played, { ...struck, changes: [...struck.changes, ...bestowed, ...poisoned] });
  },
});
