/** Auxiliar and the Postura Defensiva, which roll nothing and leave a status. */
import { figure } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { drawsOnHelp } from "../../rules/fight/statuses.ts";
import { ADJACENT } from "../../rules/table/types.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { entries } from "../commit/ledger.ts";
import type { Ridden } from "../commit/riders.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { isOffence } from "./offence.ts";
import { beginStatus, hasStatus, stopStatus } from "./statuses.ts";

/** House default: help that isn't used is lost after a turno. */
const HELP_ROUNDS = 3;

/** `distance` is between the two bases, in cm; null where the table can't say. */
export const help: Procedure<{ distance: number | null }, object, null> = {
  kind: "help",
  rule: noDice,

  prepare(cast, { distance }, moment) {
    const [actor, ally] = [required(cast, "actor"), required(cast, "target")];
    const name = ally.party;
    if (actor.uuid === ally.uuid) throw new Refusal("help.self", { name });
    requireAction(actor, moment);
    if (ally.modelAt(moment).state.dead) throw new Refusal("cannotAct.dead", { name });
    if (hasStatus(ally, "helped", moment)) throw new Refusal("help.already", { name });
    if (distance !== null && distance > ADJACENT)
      forbid(moment, "help.tooFar", { name, distance: figure(distance), most: ADJACENT });
    return {};
  },

  plan: (played) => ({
    actions: [played.actor],
    changes: beginStatus(played, required(played, "target"), "helped", { rounds: HELP_ROUNDS }),
  }),
};

/** Help is spent by the roll that it is added to: the actor's own, or the target's defence. */
export function spendHelp({ actor, target, input, plan, moment }: Ridden): Change[] {
  const rolled = new Set([actor, target && plan.actions?.includes(target) ? target : null]);
  return drawsOnHelp(input)
    ? [...rolled].flatMap((one) => (one?.isUltenor ? stopStatus(one, "helped", moment) : []))
    : [];
}

/** Whether the model has struck a blow, or been struck at, in the combat of this round. */
function hasFought({ uuid }: Actor.Implementation, { round, seen }: Moment): boolean {
  const combat = round.slice(0, round.indexOf("/") + 1);
  return entries().some(
    (entry) =>
      entry.round.startsWith(combat) &&
      entry.state === "applied" &&
      entry.seq <= seen &&
      [entry.actor?.uuid, entry.target?.uuid].includes(uuid) &&
      isOffence(entry.kind) &&
      !entry.harmless,
  );
}

/** It comes before the blows do, so it needn't wait for the model's turn. A move ends it. */
export const stance: Procedure<object, object, null> = {
  kind: "stance",
  rule: noDice,

  prepare(cast, _intent, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    if (!moment.round) throw new Refusal("stance.noCombat", { name });
    if (hasStatus(actor, "stance", moment)) throw new Refusal("stance.already", { name });
    requireAction(actor, moment, { reaction: true });
    if (hasFought(actor, moment)) forbid(moment, "stance.tooLate", { name });
    return {};
  },

  plan: (played) => ({
    actions: [played.actor],
    changes: beginStatus(played, required(played, "actor"), "stance", { rounds: null }),
  }),
};
