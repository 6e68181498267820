/**
 * Nothing is written when a timer runs out: actors are prepared again. The active GM plays the events that are due,
 * and tells what changed.
 */
import { allActors } from "../../documents/find.ts";
import { stableId } from "../../ids.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { dueChecks } from "../../rules/wounds/checks.ts";
import { bodyState } from "../../rules/wounds/derive.ts";
import { isCard } from "../cards/log.ts";
import { post } from "../cards/post.ts";
import { entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { onTakeOver } from "../commit/tab.ts";
import { mirrorStatuses } from "../commit/statuses.ts";
import { cloudSource } from "../hazards/clouds.ts";
import { pain } from "../procedures/checks.ts";
import { hasUndone } from "./events.ts";
import { hasFacts, isHidden } from "./news.ts";
import { bringUpTo } from "./telling.ts";

/** Each has an id of its own, so it happens once, even after a rewind or an undo. */
async function rollDueChecks(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (actor.model.state.checks.periodic.length === 0) continue;
    for (const check of dueChecks(actor.body, game.time.worldTime)) {
      const id = stableId(actor.uuid, check.id);
      if (entryFor(id) || game.messages.has(id)) continue;
      await post(pain, { actor }, { check }, { id, unattended: true, audience: audienceOf(isHidden(actor)) });
    }
  }
}

/** `onTick` gets the actors whose state, or time left, may have changed. */
export function runClock(onTick: (actors: Actor.Implementation[]) => void): void {
  let last = game.time.worldTime;
  Hooks.on("updateWorldTime", () => {
    const [from, to] = [last, game.time.worldTime];
    last = to;
    const timed = allActors().filter(hasFacts);
    // An unlinked token's actor may have been made only just now, so what it has prepared says nothing of `from`.
    const due = timed.filter(({ body }) => to < from || (bodyState(body, from).nextChange ?? Infinity) <= to);
    // Foundry doesn't prepare an actor again when the time changes.
    for (const actor of due) actor.reset();
    onTick(timed);
    void enqueue(async () => {
      await mirrorStatuses(...due);
      // Going back could land on a check that a long stretch had skipped.
      if (to <= from) return;
      await bringUpTo(from, to);
      await rollDueChecks(due);
    });
  });

  // The time is read now: should it move while this waits in the queue, the stretch has a job of its own.
  const playOverdue = (at = game.time.worldTime) => void enqueue(() => bringUpTo(at, at));
  // Time may have passed with no GM online, or the GM who owed a check may have left.
  const catchUp = (): void => {
    playOverdue();
    void enqueue(() => rollDueChecks(allActors().filter(hasFacts)));
  };
  onTakeOver(catchUp);
  catchUp();
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      if (isCard(message) && cloudSource(message)) playOverdue();
    });
  }
  Hooks.on("updateItem", ({ actor }) => {
    if (game.user.isActiveGM && actor && !actor.pack && hasUndone(actor)) playOverdue();
  });
}
