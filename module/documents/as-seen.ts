/** A body as a card's author saw it, so that the card isn't refused for what happened while it waited. */
import { entryFor } from "../play/commit/ledger.ts";
import type { Body } from "../rules/wounds/body-state.ts";
import type { ConditionFact } from "../rules/wounds/facts.ts";
import { bodyOf } from "./snapshot.ts";

/** The parts of a `Moment` that bear on a body. */
export interface Viewpoint {
  at: number;
  unseen: ReadonlySet<string>;
  waiting?: { uuid: string | undefined; count: number };
}

/** The statuses that count in a blow's figures, and that an ordinary blow or move ends. */
const FLEETING: readonly (string | null)[] = ["helped", "hiding", "stance"];

const wasStampedBy = (cards: ReadonlySet<string>, uuid: string): boolean =>
  [...cards].some((card) => entryFor(card)?.changes.some((change) => change.op === "set" && change.uuid === uuid));

/** It is for reading: a change is planned on `bodyOf`, or it would write an ended status back. */
export function bodyAsSeen(actor: Actor.Implementation, { unseen, waiting }: Viewpoint): Body {
  const body = bodyOf(actor, unseen);
  // Help is for one roll, and a card of this model's that still waits has had the first call on it.
  const promised = waiting?.uuid === actor.uuid && waiting.count > 0;
  const asSeen = (fact: ConditionFact): ConditionFact[] => {
    const [first, ...rest] = fact.effects;
    if (!first || !FLEETING.includes(first.subject)) return [fact];
    if (promised && first.subject === "helped") return [];
    const endedSince = first.endedAt !== null && wasStampedBy(unseen, `${actor.uuid}.Item.${fact.id}`);
    return [endedSince ? { ...fact, effects: [{ ...first, endedAt: null }, ...rest] } : fact];
  };
  return { ...body, conditions: body.conditions.flatMap(asSeen) };
}
