/** How the two models end a hold themselves. */
import { findActor } from "../../documents/find.ts";
import { byKey } from "../../rules/by-key.ts";
import { mayTryEscape } from "../../rules/holds/course.ts";
import { afterFailedEscape, failedEscapes } from "../../rules/holds/facts.ts";
import { ESCAPE_KINDS, type EscapeKind, ESCAPES, HOLDS } from "../../rules/holds/table.ts";
import { statValue } from "../../rules/model/figures.ts";
import { type Part, significant, theirs } from "../../rules/parts.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { DEED, type Deed, succeeded } from "../procedures/checks.ts";
import { stamp } from "../procedures/facts.ts";
import { skillOrStat } from "../procedures/skill-or-stat.ts";
import { rollerOf } from "../procedures/test.ts";
import { endHold, type Hold, requireHold } from "./links.ts";

/** `hold` is the id of the card that began it. */
export interface LeavingIntent {
  hold: string;
}

function difficultyOf({ kind, other, effect, fact }: Hold, moment: Moment): Part[] {
  const holder = findActor(other);
  if (!HOLDS[kind].chokes || !holder?.isUltenor) return theirs([{ reason: "holdRoll", amount: effect.amount }]);
  return [
    ...theirs(statValue(holder.modelAt(moment), "forca").parts),
    ...significant({ reason: "failedEscapes", amount: failedEscapes(fact) }),
  ];
}

const escapeProcedure = (kind: EscapeKind): Deed<LeavingIntent> => ({
  ...DEED,
  kind,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    const hold = requireHold(actor, intent.hold, "held", moment);
    const { escapes } = HOLDS[hold.kind];
    if (!escapes.includes(kind)) forbid(moment, escapes.length > 0 ? "holds.onlyForca" : "holds.noEscape", { name });
    else if (!mayTryEscape(hold, moment.at)) forbid(moment, "holds.tooSoon", { name });
    const effort = requireAction(actor, moment, { fleeing: true });
    const { stat, skill } = ESCAPES[kind];
    const roller = rollerOf(actor, skillOrStat(actor, skill, stat), moment, effort);
    return { test: { roller, difficulty: difficultyOf(hold, moment) } };
  },

  plan(played) {
    const { intent, moment, outcome } = played;
    const actor = required(played, "actor");
    const hold = requireHold(actor, intent.hold, "held", moment);
    if (succeeded(outcome)) return { actions: [actor], changes: endHold(hold, moment.at) };
    const { id, effects } = hold.fact;
    return {
      actions: [actor],
      changes: stamp(actor, { conditions: [{ id, changes: { effects: afterFailedEscape(effects) } }] }),
    };
  },
});

export const ESCAPE_PROCEDURES = byKey(ESCAPE_KINDS, escapeProcedure);

/** It is free, and needs no turn. */
export const letGo: Procedure<LeavingIntent, object, null> = {
  kind: "letGo",
  actions: () => 0,
  rule: noDice,
  prepare(cast, { hold }, moment) {
    requireHold(required(cast, "actor"), hold, "holding", moment);
    return {};
  },
  plan(played) {
    const { intent, moment } = played;
    return { changes: endHold(requireHold(required(played, "actor"), intent.hold, "holding", moment), moment.at) };
  },
};
