/** The test to wake from a choke. */
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { faintIndex, wakeDue } from "../../rules/holds/course.ts";
import { endEffect } from "../../rules/wounds/stamps.ts";
import { required } from "../cards/procedure.ts";
import { entryFor } from "../commit/ledger.ts";
import { DEED, type Deed, succeeded } from "../procedures/checks.ts";
import { stamp } from "../procedures/facts.ts";
import { difficultyParts, rollerOf } from "../procedures/test.ts";
import { postUnasked } from "./unasked.ts";

export const wake: Deed<{ fact: string }> = {
  ...DEED,
  kind: "wakeFromChoke",
  gmOnly: true,
  actions: () => 0,

  prepare: (cast, _intent, moment) => ({
    test: {
      roller: rollerOf(required(cast, "actor"), { stat: "vigor" }, moment),
      difficulty: difficultyParts("moderado"),
    },
  }),

  plan(played) {
    const actor = required(played, "actor");
    const fact = actor.body.conditions.find(({ id }) => id === played.intent.fact);
    if (!fact) throw new Refusal("gone.fact");
    if (!succeeded(played.outcome)) return { changes: [] };
    const changes = endEffect(fact, faintIndex(fact), played.moment.at);
    return { changes: stamp(actor, { conditions: [{ id: fact.id, changes }] }) };
  },
};

/** Each has an id of its own, so it happens once, even after a rewind or an undo. It runs in the commit queue. */
export async function rollDueWakings(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (!actor.isUltenor) continue;
    const { dead, dying } = actor.model.state;
    for (const fact of dead || dying?.awaitingConfirmation ? [] : actor.body.conditions) {
      const due = wakeDue(fact, game.time.worldTime);
      const id = due === null ? null : stableId(actor.uuid, fact.id, "wake", due);
      if (id && !entryFor(id) && !game.messages.has(id))
        await postUnasked(id, wake, { actor, target: null }, { fact: fact.id });
    }
  }
}
