/** The ways in which a turn ends: by the model's word, by passing or readying, and by taking aim. */
import { combatOf } from "../../documents/combat.ts";
import { unlessDeleted } from "../../documents/survivors.ts";
import { Refusal } from "../../refusal.ts";
import { type Place, turnAfterAiming, turnBeside } from "../../rules/rounds/order.ts";
import { setting } from "../../settings.ts";
import { type Card, castOf } from "../cards/card.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { beginStatus, hasStatus } from "../fight/statuses.ts";
import { hasTheTurn, notTurn } from "../fight/turn.ts";
import { hasActionLeft, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { typedFlag } from "../procedures/typed.ts";
import { placesOf, roundKey } from "./order.ts";
import { roundSetting } from "./settings.ts";

const LONGEST_NOTE = 100;

/** The combat in which it is this actor's turn. */
export function requireTurn(actor: Actor.Implementation): Combat.Implementation {
  const combat = combatOf(actor);
  if (!combat) throw new Refusal("round.noRound", { name: actor.party });
  if (hasTheTurn(combat, actor)) return combat;
  const { key, data } = notTurn(combat, actor);
  throw new Refusal(key, data);
}

/** The actor's combat, if it is still the turn on which a card was played. A card may have waited for a GM. */
function stillOnTurn(actor: Actor.Implementation | null, round: string): Combat.Implementation | null {
  const combat = actor && combatOf(actor);
  return combat && roundKey(combat) === round && hasTheTurn(combat, actor) ? combat : null;
}

/** As a change, so that undoing the card gives the turn back. */
function handOver(
  combat: Combat.Implementation | null,
  next: (places: Place[], turn: number) => number | null,
): Change[] {
  if (!combat || combat.turn === null) return [];
  const from = combat.combatant?.id;
  const to = combat.turns[next(placesOf(combat), combat.turn) ?? -1]?.id;
  return from && to && from !== to ? [{ op: "turn", uuid: combat.uuid, round: combat.round, from, to }] : [];
}

export interface WaitIntent {
  /** Preparar names what it waits for; Passar doesn't. */
  ready: boolean;
  note: string;
}

/** Passar and Preparar: the turn ends, and the model acts when it likes until the round does. */
export const wait: Procedure<WaitIntent, object, null> = {
  kind: "wait",
  actions: () => 0,
  rule: noDice,

  prepare(cast, { ready, note }, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    if (typeof note !== "string" || note.length > LONGEST_NOTE) throw new Refusal("round.note", { most: LONGEST_NOTE });
    if (!moment.round) throw new Refusal("round.noRound", { name });
    requireAction(actor, moment, { count: 0 });
    if (hasStatus(actor, "readied", moment)) forbid(moment, "round.waitsAlready", { name });
    if (typedFlag("ready", ready) && !hasActionLeft(actor, moment)) {
      forbid(moment, "noActions", { name, most: setting("mostActions") });
    }
    return {};
  },

  plan(played) {
    const actor = required(played, "actor");
    const onward = handOver(stillOnTurn(actor, played.moment.round), (places, turn) => turnBeside(places, turn, 1));
    return { changes: [...beginStatus(played, actor, "readied", { rounds: 0 }), ...onward] };
  },
};

/** When the last of a round passes there is nobody to hand the turn to, and the round ends. */
export async function endRoundAfterWait(card: Card): Promise<void> {
  const combat = card.procedure.kind === wait.kind && stillOnTurn(castOf(card).actor, card.message.system.round);
  if (combat) await unlessDeleted(combat, () => combat.nextTurn());
}

export const endTurnOnAim = ({ procedure, actor, moment }: Ridden): Change[] =>
  procedure.kind === "aim" && roundSetting("aimersLast")
    ? handOver(stillOnTurn(actor, moment.round), turnAfterAiming)
    : [];
