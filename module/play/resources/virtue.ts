import { Refusal } from "../../refusal.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { beginStatus, hasStatus } from "../fight/statuses.ts";
import { requireAction } from "../moment.ts";
import { shiftVirtude } from "./pools.ts";
import { requirePool, waitingCards } from "./waiting.ts";

export const VIRTUE_COST = { virtude: 1 };

/** A point of Virtude for this round's damage. House default: it takes no action, and one point a round is the most. */
export const virtue: Procedure<typeof VIRTUE_COST, object, null> = {
  kind: "virtue",
  actions: () => 0,
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    if (intent.virtude !== VIRTUE_COST.virtude) throw new Refusal("stale");
    requireAction(actor, moment, { count: 0, reaction: true });
    const waits = waitingCards(actor, moment).some(({ kind }) => kind === virtue.kind);
    if (waits || hasStatus(actor, "virtue", moment)) throw new Refusal("virtueSpent", { name: actor.party });
    requirePool(actor, "virtude", intent.virtude, moment);
    return {};
  },

  plan(played) {
    const actor = required(played, "actor");
    const spent = shiftVirtude(actor, -VIRTUE_COST.virtude);
    return { changes: [...spent, ...beginStatus(played, actor, "virtue", { rounds: 0 })] };
  },
};
