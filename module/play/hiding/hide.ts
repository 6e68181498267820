/** Esconder-se. */
import { Refusal } from "../../refusal.ts";
import type { Difficulty } from "../../rules/dice/test.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { beginStatus, hasStatus, stopStatus } from "../fight/statuses.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { DEED, type Deed, succeeded } from "../procedures/checks.ts";
import { difficultyParts, rollerOf } from "../procedures/test.ts";
import { areEnemies } from "../table/bases.ts";
import { neighboursOf, requireOwnToken } from "../table/neighbours.ts";
import { isToScale, sceneOf } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";

export interface HideIntent {
  token: string;
  difficulty: Difficulty | number;
}

/** An enemy that is helpless, or whose token is hidden, doesn't count. */
function isEngaged(token: TokenDocument.Implementation, moment: Moment): boolean {
  const scene = sceneOf(token);
  if (!isToScale(scene)) return false;
  return neighboursOf(token, tableRules(scene).contact).some(
    ({ token: other, actor }) => areEnemies(token, other) && !other.hidden && !actor.modelAt(moment).state.helpless,
  );
}

export const hide: Deed<HideIntent> = {
  ...DEED,
  kind: "hide",

  prepare(cast, { token, difficulty }, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    const effort = requireAction(actor, moment);
    if (hasStatus(actor, "hiding", moment)) forbid(moment, "hiding.already", { name });
    if (hasStatus(actor, "held", moment)) forbid(moment, "hiding.held", { name });
    if (isEngaged(requireOwnToken(actor, token), moment)) forbid(moment, "hiding.engaged", { name });
    const roller = rollerOf(actor, { stat: "agilidade" }, moment, effort);
    return { test: { roller, difficulty: difficultyParts(difficulty) } };
  },

  plan(played) {
    const { outcome } = played;
    const actor = required(played, "actor");
    const hidden = { rounds: null, amount: outcome?.roll.total ?? 0 };
    return { actions: [actor], changes: succeeded(outcome) ? beginStatus(played, actor, "hiding", hidden) : [] };
  },
};

/** It is free, and needs no turn. */
export const showSelf: Procedure<object, object, null> = {
  kind: "showSelf",
  actions: () => 0,
  rule: noDice,
  prepare(cast, _intent, moment) {
    const actor = required(cast, "actor");
    if (!hasStatus(actor, "hiding", moment)) throw new Refusal("hiding.not", { name: actor.party });
    return {};
  },
  plan: (played) => ({ changes: stopStatus(required(played, "actor"), "hiding", played.moment) }),
};
