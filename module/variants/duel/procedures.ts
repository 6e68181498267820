/** A duellist's cards: its attack, what it may do instead, and the GM's word. */
import { type Cast, noDice, type Procedure } from "../../play/cards/procedure.ts";
import { actionsUsed, type Moment } from "../../play/moment.ts";
import { forbid } from "../../play/overrule.ts";
import { typedFlag, typedNumber } from "../../play/procedures/typed.ts";
import { Refusal } from "../../refusal.ts";
import type { Label } from "../../rules/parts.ts";
import { after } from "./rules/aftermath.ts";
import { type Duellist, holding, isOut } from "./rules/duellist.ts";
import { defenderOf, type Exchange, fight, fighterOf, labelOf, type Swing } from "./rules/exchange.ts";
import { currentFumbles } from "./settings.ts";
import { altering, requireDuellist, stateAt } from "./state.ts";

type Nothing = Record<string, never>;

/** Refuses unless the card's actor has its one attack of the round to spend. */
function ready(cast: Cast, moment: Moment): { actor: Actor.Implementation; state: Duellist } {
  const actor = requireDuellist(cast, "actor");
  const [state, name] = [stateAt(actor, moment), actor.party];
  if (isOut(state)) forbid(moment, "duel.out", { name });
  if (moment.turn) forbid(moment, moment.turn.key, moment.turn.data);
  if (actionsUsed(actor, moment) > 0) forbid(moment, "duel.spent", { name });
  return { actor, state };
}

export const duelAttack: Procedure<Nothing, Exchange, Swing[]> = {
  kind: "duelAttack",

  prepare(cast, _intent, moment) {
    const target = requireDuellist(cast, "target");
    const { actor, state } = ready(cast, moment);
    if (actor.uuid === target.uuid) throw new Refusal("selfTarget", { name: actor.party });
    const attacker = fighterOf(state);
    if (!attacker.arms) throw new Refusal("duel.unarmed", { name: actor.party });
    const foe = stateAt(target, moment);
    if (isOut(foe)) forbid(moment, "duel.out", { name: target.party });
    return { attacker, defender: defenderOf(foe), fumbles: currentFumbles() };
  },

  rule: fight,
  wounds: (swings) => swings.some(({ injury }) => injury),

  brief: (swings) => ({
    swings: swings.map(({ by, result, parry, fumble, injury }) => ({
      by,
      result,
      parried: parry?.held ?? false,
      fumble: fumble?.effect ?? null,
      damage: injury?.damage.total ?? 0,
      wounds: injury?.wounds.length ?? 0,
    })),
  }),

  plan(played) {
    const { outcome, moment } = played;
    const [actor, target] = [requireDuellist(played, "actor"), requireDuellist(played, "target")];
    return {
      actions: [actor],
      changes: [
        ...altering(target, (before) => after(before, "defender", outcome, moment.round)),
        ...altering(actor, (before) => after(before, "attacker", outcome, moment.round)),
      ],
    };
  },
};

/** House default: getting up takes the round's attack. */
export const duelStand: Procedure<Nothing, Nothing, null> = {
  kind: "duelStand",
  prepare(cast, _intent, moment) {
    const { actor, state } = ready(cast, moment);
    if (!state.prone) throw new Refusal("duel.standing", { name: actor.party });
    return {};
  },
  rule: noDice,
  plan(played) {
    const actor = requireDuellist(played, "actor");
    return { actions: [actor], changes: altering(actor, (before) => ({ ...before, prone: false })) };
  },
};

/** House default: so does picking a weapon up. `weapon` is its place in the duellist's list. */
export const duelPickUp: Procedure<{ weapon: number }, Label, null> = {
  kind: "duelPickUp",
  prepare(cast, intent, moment) {
    const { actor, state } = ready(cast, moment);
    const weapon = state.weapons[typedNumber(intent.weapon)];
    if (weapon?.state !== "dropped") throw new Refusal("duel.nothingDropped", { name: actor.party });
    return labelOf(weapon);
  },
  rule: noDice,
  plan(played) {
    const actor = requireDuellist(played, "actor");
    return { actions: [actor], changes: altering(actor, (before) => holding(before, played.intent.weapon)) };
  },
};

export const duelRuling: Procedure<{ beaten: boolean }, Nothing, null> = {
  kind: "duelRuling",
  gmOnly: true,
  prepare(cast, { beaten }, moment) {
    const target = requireDuellist(cast, "target");
    if (stateAt(target, moment).beaten === typedFlag("beaten", beaten)) {
      throw new Refusal("duel.ruled", { name: target.party });
    }
    return {};
  },
  rule: noDice,
  plan: (played) => ({
    changes: altering(requireDuellist(played, "target"), (before) => ({ ...before, beaten: played.intent.beaten })),
  }),
};
