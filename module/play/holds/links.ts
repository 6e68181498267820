/** Who holds whom, read from the facts, and the changes that end a hold on both models. */
import { findActor } from "../../documents/find.ts";
import { Refusal } from "../../refusal.ts";
import { type Link, linkOf, released } from "../../rules/holds/facts.ts";
import { isRunning } from "../../rules/wounds/course.ts";
import type { ConditionFact } from "../../rules/wounds/facts.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { stamp } from "../procedures/facts.ts";

type When = Pick<Moment, "at" | "unseen">;

/** One model's side of a hold. */
export interface Hold extends Link {
  actor: Actor.Implementation;
  /** The card that began it, which is the same on both sides. */
  card: string;
  fact: ConditionFact;
}

const presently = (): When => ({ at: game.time.worldTime, unseen: new Set() });

/** The holds that an actor is in, on either side, oldest first. */
export function holdsOf(actor: Actor.Implementation | null, { at, unseen }: When = presently()): Hold[] {
  if (!actor?.isUltenor) return [];
  return actor
    .itemsOf("condition")
    .flatMap(({ system: { card, fact } }) => {
      const link = linkOf(fact);
      return link && !unseen.has(card) && isRunning(link.effect, null, at) ? [{ ...link, actor, card, fact }] : [];
    })
    .sort((a, b) => a.fact.at - b.fact.at);
}

export const gripsOf = (actor: Actor.Implementation, when?: When): Hold[] =>
  holdsOf(actor, when).filter(({ side }) => side === "holding");

export function requireHold(actor: Actor.Implementation, card: string, side: Hold["side"], when: When): Hold {
  const hold = holdsOf(actor, when).find((one) => one.card === card && one.side === side);
  if (!hold) throw new Refusal("holds.over");
  return hold;
}

/** The other model's side. A copy of a token has the facts of its original, but nobody names it back. */
export const otherSide = ({ actor, card, other }: Hold, when?: When): Hold | undefined =>
  holdsOf(findActor(other), when).find((one) => one.card === card && one.other === actor.uuid);

function release({ actor, card, fact }: Hold, at: number): Change[] {
  const ended = ({ id, effects }: Pick<ConditionFact, "id" | "effects">) => ({
    id,
    changes: { effects: released(effects, at) },
  });
  const wounds = actor.body.wounds.filter(({ blow }) => blow === card);
  return stamp(actor, { wounds: wounds.map(ended), conditions: [ended(fact)] });
}

/** Ends a hold on both models, with its timers. */
export function endHold(hold: Hold, at: number): Change[] {
  const other = otherSide(hold, { at, unseen: new Set() });
  return [hold, ...(other ? [other] : [])].flatMap((side) => release(side, at));
}
