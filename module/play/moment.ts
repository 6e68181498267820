import { combatOf } from "../documents/combat.ts";
import { nextActionPenalty } from "../rules/fight/actions.ts";
import { hasStatus } from "../rules/fight/statuses.ts";
import type { Part } from "../rules/parts.ts";
import type { Cause } from "../refusal.ts";
import { actionRules, setting } from "../settings.ts";
import { checkAction, type Deed } from "./action-checks.ts";
import { cardsInRound } from "./cards/log.ts";
import { procedureFor } from "./cards/procedure.ts";
import { isOpen } from "./cards/standing.ts";
import { entries, lastSeq } from "./commit/ledger.ts";
import { whyNotTurn } from "./fight/turn.ts";
import { forbid, isOverruling } from "./overrule.ts";

/** The world as someone saw it. The GM checks a card against the moment at which it was declared. */
export interface Moment {
  at: number;
  /** The last ledger entry that had been made. */
  seen: number;
  /** The combat round of whoever acts, or "" outside combat. */
  round: string;
  /** The cards whose facts did not exist yet. */
  unseen: ReadonlySet<string>;
  /** Whoever acts, and the actions of their cards of this round that still waited on a defence or a GM. */
  waiting: { uuid: string | undefined; count: number };
  /** Why it is not the turn of whoever acts, or null. Only a card's author can tell, since turns pass while it waits. */
  turn: Cause | null;
  /** Null, unless a GM overrules the game's refusals: then each one that comes up is added. */
  waived: Cause[] | null;
  /** The card that is being prepared. There is none where a dialog only asks whether a model can act at all. */
  deed?: Deed;
}

/** The round of the started combat that this actor fights in, or "". */
export function roundOf(actor: Actor.Implementation | null): string {
  const combat = actor && combatOf(actor);
  return combat ? `${combat.id}/${combat.round}` : "";
}

export function now(actor: Actor.Implementation | null): Moment {
  const round = roundOf(actor);
  const uuid = actor?.uuid;
  const own = round ? cardsInRound(round, uuid) : [];
  const taken = own.filter(isOpen).map(({ system }) => procedureFor(system.kind)?.actions?.(system.intent) ?? 1);
  const waiting = { uuid, count: taken.reduce((sum, actions) => sum + actions, 0) };
  const turn = round && actor ? whyNotTurn(actor) : null;
  const waived = isOverruling() ? [] : null;
  return { at: game.time.worldTime, seen: lastSeq(), round, unseen: new Set(), waiting, turn, waived };
}

/** Actions aren't stored on anyone: they are counted from the ledger, so they come back with an undo or a new round. */
export function actionsUsed(actor: Actor.Implementation, { round, seen, waiting }: Moment = now(actor)): number {
  if (!round || !setting("countActions")) return 0;
  const applied = entries()
    .filter((entry) => entry.round === round && entry.state === "applied" && entry.seq <= seen)
    .flatMap((entry) => entry.actions)
    .filter((uuid) => uuid === actor.uuid).length;
  return applied + (waiting.uuid === actor.uuid ? waiting.count : 0);
}

export const hasActionLeft = (actor: Actor.Implementation, moment: Moment): boolean =>
  actionsUsed(actor, moment) < setting("mostActions");

/** What the next action suffers; with `ahead` 0, the last one taken. */
export const actionPenalty = (actor: Actor.Implementation, moment: Moment, ahead = 1): Part[] =>
  nextActionPenalty(actionsUsed(actor, moment) + ahead - 1, actionRules());

/** What an action asks of whoever takes it. */
export interface Cost {
  /** How many actions, if not one. */
  count?: number | undefined;
  /** Whether it may come out of turn. */
  reaction?: boolean | undefined;
  /** Whether a model whose courage has failed may still take it. */
  fleeing?: boolean;
}

/** Refuses unless the actor can act now, and gives what the roll suffers: the penalty of the last action taken. */
export function requireAction(
  actor: Actor.Implementation,
  moment: Moment,
  { count = 1, reaction = false, fleeing = false }: Cost = {},
): Part[] {
  const { state } = actor.modelAt(moment);
  const name = actor.party;
  if (state.cannotAct) forbid(moment, `cannotAct.${state.cannotAct}`, { name });
  // Those who act along with the card's actor, as in a volley, do so on that one's turn.
  if (moment.turn && !reaction && moment.waiting.uuid === actor.uuid) forbid(moment, moment.turn.key, moment.turn.data);
  if (!fleeing && hasStatus(state, "routed")) forbid(moment, "routed", { name });
  if (count > 0) checkAction(actor, moment);
  const [used, rules] = [actionsUsed(actor, moment), actionRules()];
  const left = rules.most - used;
  if (count > 0 && left <= 0) forbid(moment, "noActions", { name, most: rules.most });
  else if (moment.round && count > Math.max(left, 0)) forbid(moment, "fewActions", { name, actions: count, left });
  return count > 0 ? nextActionPenalty(used + count - 1, rules) : [];
}
