/** House default: whoever is wounded in melee tests Coragem at the round's end, and on a failure is routed for the next. */
import { startedCombats } from "../../documents/combat.ts";
import { findActor } from "../../documents/find.ts";
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { testRating } from "../../rules/model/figures.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { entries, type Entry, entryFor } from "../commit/ledger.ts";
import { deleteFacts } from "../procedures/facts.ts";
import { difficultyParts } from "../procedures/test.ts";
import { fighters, groupProcedure, type Member, postGroup } from "./group.ts";
import { roundKey } from "./order.ts";
import { courageDifficulty, roundSetting } from "./settings.ts";

interface CourageIntent {
  combat: string;
  round: number;
  /** It is for those whom the ledger's entries in this stretch were the first to wound in that round. */
  after: number;
  upTo: number;
}

const blowsOf = (round: string): Entry[] => entries().filter((entry) => entry.melee && entry.round === round);

/** By the victim's uuid, the first of these blows to leave a wound that is still there, and the wound's time. */
function firstWounds(blows: readonly Entry[]): Map<string, { seq: number; at: number }> {
  const first = new Map<string, { seq: number; at: number }>();
  for (const { seq, changes } of blows) {
    for (const change of changes) {
      if (change.op !== "create" || first.has(change.uuid)) continue;
      const wounds = findActor(change.uuid)?.itemsOf("wound") ?? [];
      const wound = wounds.find(
        ({ id, system }) => system.level !== "none" && change.items.some(({ _id }) => _id === id),
      );
      if (wound) first.set(change.uuid, { seq, at: wound.system.at });
    }
  }
  return first;
}

export const courage = groupProcedure<CourageIntent>("courage", "routed", (intent, { at: now, unseen }) => {
  const combat = game.combats.get(intent.combat);
  if (!combat) throw new Refusal("round.combatGone");
  const wounded = firstWounds(blowsOf(roundKey(combat, intent.round)));
  const difficulty = difficultyParts(courageDifficulty());
  return fighters(combat.turns).flatMap(({ combatant, actor }): Member[] => {
    const wound = wounded.get(actor.uuid);
    if (!wound || wound.seq <= intent.after || wound.seq > intent.upTo) return [];
    // The clock's write may come after the combat's, so the new round's time is counted from the wound's.
    const at = Math.max(now, endAfter(wound.at, 0));
    if (actor.modelAt({ at, unseen }).state.helpless) return [];
    const { parts } = testRating(actor.modelAt({ at: wound.at, unseen }), "coragem");
    return [{ combatant, actor, at, test: { roller: { rank: 0, parts }, difficulty } }];
  });
});

/**
 * Posts the tests that each fight's last round owes. A card takes its id from the last blow that it covers, so it comes
 * once, even after a rewind or an undo, and a blow that lands late gets a card of its own. Runs in the commit queue.
 */
export async function testCourage(): Promise<void> {
  if (!roundSetting("courageTests")) return;
  for (const combat of startedCombats()) {
    const round = combat.round - 1;
    const blows = blowsOf(roundKey(combat, round)).map(({ seq, card }) => ({ seq, id: stableId(card, "courage") }));
    const covered = blows.findLast(({ id }) => entryFor(id) ?? game.messages.has(id));
    const last = blows.at(-1);
    if (!last || last === covered) continue;
    await postGroup(courage, { combat: combat.id, round, after: covered?.seq ?? 0, upTo: last.seq }, last.id);
  }
}

/** A blow may be applied after its round is over, as when its defence was awaited. */
export async function testCourageIfLate({ id }: { id: string }): Promise<void> {
  const entry = entryFor(id);
  if (entry?.melee && startedCombats().some((combat) => roundKey(combat, combat.round - 1) === entry.round))
    await testCourage();
}

/** The ids of the facts that a Coragem card left on an actor. */
export const routsBy = (card: string, actor: Actor.Implementation): string[] =>
  actor.itemsOf("condition").flatMap(({ id, system }) => (id && system.card === card ? [id] : []));

/** The GM lets one model off the failure that a Coragem card gave it. */
export const waive: Procedure<{ card: string }, object, null> = {
  kind: "waive",
  gmOnly: true,
  rule: noDice,
  prepare(cast, { card }) {
    const target = required(cast, "target");
    if (entryFor(card)?.kind === courage.kind && routsBy(card, target).length > 0) return {};
    throw new Refusal("round.notRouted", { name: target.party });
  },
  plan(played) {
    const target = required(played, "target");
    return { changes: deleteFacts(target, routsBy(played.intent.card, target)) };
  },
};
