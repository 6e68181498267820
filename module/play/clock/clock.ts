/** Nothing is written when a timer runs out: actors are prepared again, and the active GM tells what changed. */
import { allActors } from "../../documents/find.ts";
import { stableId } from "../../ids.ts";
import { gmIds } from "../../platform/visibility.ts";
import { dueChecks } from "../../rules/wounds/checks.ts";
import { cardMessages } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { mirrorStatuses } from "../commit/statuses.ts";
import { pain } from "../procedures/checks.ts";
import { news } from "../procedures/time.ts";
import { hasFacts, type News, newsOf } from "./news.ts";

const audience = (secret: boolean) => ({ whisper: secret ? gmIds() : [], blind: false });

/** Each has an id of its own, so it happens once, even after a rewind or an undo. */
async function rollDueChecks(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (actor.model.state.checks.periodic.length === 0) continue;
    for (const check of dueChecks(actor.body, game.time.worldTime)) {
      const id = stableId(actor.uuid, check.id);
      if (entryFor(id) || game.messages.has(id)) continue;
      await post(
        pain,
        { actor },
        { check },
        { id, unattended: true, audience: audience(actor.token?.hidden ?? false) },
      );
    }
  }
}

/** Whether a card already tells of this stretch, as after stepping back a round and forward again. */
const isTold = (from: number, to: number): boolean =>
  cardMessages().some(({ system: { kind, input } }) => {
    const told = input as Partial<News>;
    return (kind === "news" || kind === "pass") && told.from === from && told.to === to;
  });

async function tell(from: number, to: number): Promise<void> {
  const { reports } = newsOf(from, to);
  if (reports.length === 0 || isTold(from, to)) return;
  await post(news, {}, { from, to }, { unattended: true, audience: audience(reports.every(({ hidden }) => hidden)) });
}

/** `onTick` gets the actors whose state, or time left, may have changed. */
export function runClock(onTick: (actors: Actor.Implementation[]) => void): void {
  let last = game.time.worldTime;
  Hooks.on("updateWorldTime", () => {
    const [from, to] = [last, game.time.worldTime];
    last = to;
    const timed = allActors().filter(hasFacts);
    const due = timed.filter(({ model }) => to < from || (model.state.nextChange ?? Infinity) <= to);
    // Foundry doesn't prepare an actor again when the time changes.
    for (const actor of due) actor.reset();
    onTick(timed);
    if (due.length === 0) return;
    void enqueue(async () => {
      for (const actor of due) await mirrorStatuses(actor);
      await tell(from, to);
      await rollDueChecks(due);
    });
  });
  void enqueue(() => rollDueChecks(allActors().filter(hasFacts)));
}
