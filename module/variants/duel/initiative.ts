/** Duellists roll initiative again as each round begins, on a card that the active GM's client posts. */
import type { Initiative } from "../../documents/initiative.ts";
import { combatOf, startedCombats } from "../../documents/combat.ts";
import { exists, unlessDeleted, writeToSurvivors } from "../../documents/survivors.ts";
import { stableId } from "../../ids.ts";
import { audienceOf } from "../../platform/visibility.ts";
import type { Card } from "../../play/cards/card.ts";
import { post } from "../../play/cards/post.ts";
import type { Procedure } from "../../play/cards/procedure.ts";
import { type Change, storedValue } from "../../play/commit/changes.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { onApplied } from "../../play/commit/riders.ts";
import { onTakeOver } from "../../play/commit/tab.ts";
import { placesOf, roundKey } from "../../play/rounds/order.ts";
import { Refusal } from "../../refusal.ts";
import { turnBeside } from "../../rules/rounds/order.ts";
import type { Party } from "../../secrets.ts";
import { baseInitiative, initiativeOf, isOut } from "./rules/duellist.ts";
import { type Entrant, type Placing, rollOrder } from "./rules/initiative.ts";
import { isDuelOn } from "./settings.ts";
import { fieldsSetOn, isDuelling, requireDuel, stateAt, stateOf } from "./state.ts";

type Fight = Combat.Implementation;

/** So that a card stays under 4 KB. */
const MOST_ON_A_CARD = 7;

interface RoundIntent {
  combat: string;
  round: number;
  combatants: string[];
  /** Whether the turn goes to whoever is now first. */
  restart: boolean;
}

interface Duelling extends Entrant {
  party: Party;
}

/** The round whose fumbles slow a duellist now, or "". */
export function lastRoundOf(actor: Actor.Implementation): string {
  const combat = combatOf(actor);
  return combat ? roundKey(combat, combat.round - 1) : "";
}

/** For the tracker's own button, and its order. */
export function duellistInitiative(actor: Actor.Implementation): Initiative | null {
  if (!isDuelling(actor)) return null;
  const state = stateOf(actor);
  return {
    dice: "1d6",
    tieBreak: baseInitiative(state),
    // Turns are sorted while the combats load, when they can't yet be searched.
    get bonus() {
      return initiativeOf(state, lastRoundOf(actor)).total;
    },
  };
}

export const duelInitiative: Procedure<RoundIntent, { entrants: Duelling[] }, Placing<Duelling>[]> = {
  kind: "duelInitiative",
  gmOnly: true,
  prepare(_cast, { combat, round, combatants }, moment) {
    requireDuel();
    const fight = game.combats.get(combat);
    const entrants = combatants.flatMap((id) => {
      const actor = fight?.combatants.get(id)?.actor;
      if (!fight || !actor || !isDuelling(actor)) return [];
      return { id, party: actor.party, parts: initiativeOf(stateAt(actor, moment), roundKey(fight, round - 1)).parts };
    });
    if (entrants.length === 0) throw new Refusal("duel.nobody");
    return { entrants };
  },
  rule: ({ entrants }) => rollOrder(entrants),
  plan: ({ intent, outcome }) => ({
    changes: outcome.flatMap(({ who, initiative }): Change[] => {
      const uuid = game.combats.get(intent.combat)?.combatants.get(who.id)?.uuid;
      if (!uuid) return [];
      const from = storedValue(uuid, "initiative");
      return [{ op: "set", uuid, fields: [{ path: "initiative", from, to: initiative.total }] }];
    }),
  }),
};

/** A round's cards have ids of their own, so it is rolled once, even after a rewind or an undo. */
const cardId = ({ id }: Fight, round: number, index: number): string => stableId("duel", id ?? "", round, index);

function changesOf(combat: Fight, round: number, index = 0): Change[] {
  const entry = entryFor(cardId(combat, round, index));
  return entry ? [...entry.changes, ...changesOf(combat, round, index + 1)] : [];
}

/** Foundry keeps the turn with whoever had it when the order changes. */
async function restartTurns(combat: Fight): Promise<void> {
  const turn = turnBeside(placesOf(combat), null, 1) ?? 0;
  await unlessDeleted(combat, () => combat.update({ turn }, { diff: false, turnEvents: false }));
}

/** Gives a round that the GM has come back to the order that it had. */
async function restoreOrder(combat: Fight, forward: boolean): Promise<void> {
  const [own, next] = [changesOf(combat, combat.round), changesOf(combat, combat.round + 1)];
  const updates = combat.combatants.contents.flatMap(({ id, uuid, initiative: shown }) => {
    const initiative = fieldsSetOn(uuid, next)[0]?.from ?? fieldsSetOn(uuid, own)[0]?.to;
    return typeof initiative === "number" && initiative !== shown ? { uuid, update: { _id: id, initiative } } : [];
  });
  if (updates.length === 0) return;
  await writeToSurvivors(updates, (left) =>
    combat.updateEmbeddedDocuments(
      "Combatant",
      left.map(({ update }) => update),
    ),
  );
  if (forward) await restartTurns(combat);
}

async function rollRound(combat: Fight, restart: boolean): Promise<void> {
  const { round } = combat;
  const first = cardId(combat, round, 0);
  if (entryFor(first) || game.messages.has(first)) return;
  // What was rolled in the tracker before the fight stands for its first round.
  const due = combat.combatants.filter(
    ({ actor, initiative }) =>
      !!actor && isDuelling(actor) && !isOut(stateOf(actor)) && (round > 1 || initiative === null),
  );
  let index = 0;
  for (const covert of [false, true]) {
    const ids = due.filter(({ hidden, token }) => (hidden || !!token?.hidden) === covert).map(({ id }) => id);
    const audience = audienceOf(covert);
    while (ids.length > 0) {
      const intent = { combat: combat.id ?? "", round, combatants: ids.splice(0, MOST_ON_A_CARD), restart };
      await post(duelInitiative, {}, intent, { id: cardId(combat, round, index++), unattended: true, audience });
    }
  }
}

/** A round may have begun with no GM online, or with the duel off. */
export function rollOwedRounds(): void {
  void enqueue(async () => {
    for (const combat of startedCombats()) await rollRound(combat, combat.turn === 0);
  });
}

export function rollEachRound(): void {
  Hooks.on("updateCombat", (combat, changes, { direction }) => {
    if (!("round" in changes) || !isDuelOn()) return;
    const forward = direction !== -1;
    void enqueue(async () => {
      if (!combat.started || !exists(combat)) return;
      await restoreOrder(combat, forward);
      if (forward && exists(combat)) await rollRound(combat, true);
    });
  });
  onTakeOver(rollOwedRounds);
  onApplied(async (card) => {
    if (card.procedure.kind !== duelInitiative.kind) return;
    // The kind says which procedure wrote the card.
    const { combat: id, round, restart } = (card as Card<RoundIntent>).intent;
    const combat = game.combats.get(id);
    if (restart && combat?.round === round) await restartTurns(combat);
  });
}
