/** What the GM simply decides. Each is a card all the same, so that it is on record and can be undone. */
import { Refusal } from "../../refusal.ts";
import { confirmedDeath } from "../../rules/wounds/conditions.ts";
import type { NewCondition, NewWound, Status, WoundFact } from "../../rules/wounds/facts.ts";
import * as stamps from "../../rules/wounds/stamps.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { createConditions, deleteFacts, stamp } from "./facts.ts";

/** `decide` gives the changes or refuses. It is asked before the card is posted, and again when it is applied. */
export function ruling<Intent>(
  kind: string,
  decide: (target: Actor.Implementation, intent: Intent, card: { id: string; at: number }) => Change[],
): Procedure<Intent, object, null> {
  return {
    kind,
    gmOnly: true,
    rule: noDice,
    prepare(cast, intent, { at }) {
      decide(required(cast, "target"), intent, { id: "", at });
      return {};
    },
    plan: (played) => ({
      changes: decide(required(played, "target"), played.intent, { id: played.id, at: played.moment.at }),
    }),
  };
}

/** A wound or a condition by its id, with enough of it to name it once it is gone. */
export interface FactIntent {
  id: string;
  was: NewWound | NewCondition;
}

export function factIntent({ system: { fact } }: Item.OfType<"wound" | "condition">): FactIntent {
  return { id: fact.id, was: { ...fact, effects: "level" in fact ? [] : fact.effects.slice(0, 1) } };
}

function woundOf(target: Actor.Implementation, intent: FactIntent): WoundFact {
  const wound = target.body.wounds.find(({ id }) => id === intent.id);
  if (!wound) throw new Refusal("gone.fact");
  return wound;
}

export function something(changes: Change[], key: string, target: Actor.Implementation): Change[] {
  if (changes.length === 0) throw new Refusal(key, { name: target.party });
  return changes;
}

export const condition = ruling<{ fact: NewCondition }>("condition", (target, { fact }, { id }) =>
  createConditions(id, target, [fact]),
);

export const endStatus = ruling<{ status: Status }>("endStatus", (target, { status }, { at }) =>
  something(stamp(target, stamps.endStatus(target.body, status, at)), "statusFromWound", target),
);

export const death = ruling<object>("death", (target, _intent, { id, at }) => {
  const { dead } = target.modelAt({ at, unseen: new Set(id ? [id] : []) }).state;
  if (dead) throw new Refusal("cannotAct.dead", { name: target.party });
  return createConditions(id, target, [confirmedDeath(at)]);
});

export const revive = ruling<object>("revive", (target, _intent, { at }) =>
  something(stamp(target, stamps.revive(target.body, at)), "unhurt", target),
);

/** The GM's word heals as magic does. What is permanent stays, until the wound is removed. */
export const heal = ruling<FactIntent>("heal", (target, intent, { at }) => {
  const changes = stamps.heal(woundOf(target, intent), at, "magic");
  return something(stamp(target, { wounds: [{ id: intent.id, changes }] }), "healed", target);
});

export const lodge = ruling<FactIntent & { lodged: boolean }>("lodge", (target, intent) => {
  const wound = woundOf(target, intent);
  if (!wound.effects.some(({ kind, subject }) => kind === "lodged" && subject === "optional"))
    throw new Refusal("notLodged");
  return stamp(target, { wounds: [{ id: wound.id, changes: stamps.setLodged(wound, intent.lodged) }] });
});

export const remove = ruling<FactIntent>("remove", (target, { id }) =>
  something(deleteFacts(target, [id]), "gone.fact", target),
);
