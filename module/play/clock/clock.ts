/** Nothing is written when a timer runs out: actors are prepared again, and the active GM tells what changed. */
import { allActors } from "../../documents/find.ts";
import { stableId } from "../../ids.ts";
import { canonical } from "../../json.ts";
import { gmIds } from "../../platform/visibility.ts";
import { dueChecks } from "../../rules/wounds/checks.ts";
import { bodyState } from "../../rules/wounds/derive.ts";
import { cardMessages } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { mirrorStatuses } from "../commit/statuses.ts";
import { pain } from "../procedures/checks.ts";
import { news } from "../procedures/time.ts";
import { hasFacts, isHidden, type News, newsOf } from "./news.ts";

const audience = (secret: boolean) => ({ whisper: secret ? gmIds() : [], blind: false });

/** Each has an id of its own, so it happens once, even after a rewind or an undo. */
async function rollDueChecks(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    if (actor.model.state.checks.periodic.length === 0) continue;
    for (const check of dueChecks(actor.body, game.time.worldTime)) {
      const id = stableId(actor.uuid, check.id);
      if (entryFor(id) || game.messages.has(id)) continue;
      await post(pain, { actor }, { check }, { id, unattended: true, audience: audience(isHidden(actor)) });
    }
  }
}

/** Whether a card that stands already tells this very news, as after stepping back a round and forward again. */
function isTold(latest: News): boolean {
  const text = canonical(latest);
  return cardMessages().some(
    ({ id, system: { kind, input } }) =>
      (kind === "news" || kind === "pass") && entryFor(id ?? "")?.state !== "undone" && canonical(input) === text,
  );
}

async function tell(from: number, to: number): Promise<void> {
  const latest = newsOf(from, to);
  const { reports } = latest;
  if (reports.length === 0 || isTold(latest)) return;
  await post(news, {}, { from, to }, { unattended: true, audience: audience(reports.every(({ hidden }) => hidden)) });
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
    if (due.length === 0) return;
    void enqueue(async () => {
      for (const actor of due) await mirrorStatuses(actor);
      await tell(from, to);
      // Going back could land on a check that a long stretch had skipped.
      if (to > from) await rollDueChecks(due);
    });
  });
  // Time may have passed with no GM online, or the GM who owed a check may have left.
  const catchUp = () => void enqueue(() => rollDueChecks(allActors().filter(hasFacts)));
  Hooks.on("userConnected", catchUp);
  catchUp();
}
