import { startedCombats } from "../documents/combat.ts";
import { nextActionPenalty } from "../rules/fight/actions.ts";
import type { Part } from "../rules/parts.ts";
import { Refusal } from "../refusal.ts";
import { setting } from "../settings.ts";
import { cardMessages } from "./cards/card.ts";
import { procedureFor } from "./cards/procedure.ts";
import { isOpen } from "./cards/standing.ts";
import { entries, lastSeq } from "./commit/ledger.ts";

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
}

/** The round of the started combat that this actor fights in, or "". */
export function roundOf(actor: Actor.Implementation | null): string {
  const combat = startedCombats().find(({ combatants }) =>
    combatants.some((combatant) => combatant.actor?.uuid === actor?.uuid),
  );
  return actor && combat ? `${combat.id}/${combat.round}` : "";
}

export function now(actor: Actor.Implementation | null): Moment {
  const round = roundOf(actor);
  const uuid = actor?.uuid;
  const own = round ? cardMessages().filter(({ system }) => system.round === round && system.actor?.uuid === uuid) : [];
  const taken = own.filter(isOpen).map(({ system }) => procedureFor(system.kind)?.actions?.(system.intent) ?? 1);
  const waiting = { uuid, count: taken.reduce((sum, actions) => sum + actions, 0) };
  return { at: game.time.worldTime, seen: lastSeq(), round, unseen: new Set(), waiting };
}

/** Actions aren't stored on anyone: they are counted from the ledger, so they come back with an undo or a new round. */
export function actionsUsed(actor: Actor.Implementation, { round, seen, waiting }: Moment = now(actor)): number {
  if (!round) return 0;
  const applied = entries()
    .filter((entry) => entry.round === round && entry.state === "applied" && entry.seq <= seen)
    .flatMap((entry) => entry.actions)
    .filter((uuid) => uuid === actor.uuid).length;
  return applied + (waiting.uuid === actor.uuid ? waiting.count : 0);
}

export const hasActionLeft = (actor: Actor.Implementation, moment: Moment): boolean =>
  actionsUsed(actor, moment) < setting("mostActions");

export const actionPenalty = (actor: Actor.Implementation, moment: Moment): Part[] =>
  nextActionPenalty(actionsUsed(actor, moment), { free: setting("freeActions"), most: setting("mostActions") });

/** Refuses unless the actor can take one more action, and gives what that action's roll suffers. */
export function requireAction(actor: Actor.Implementation, moment: Moment): Part[] {
  const { cannotAct } = actor.modelAt(moment).state;
  if (cannotAct) throw new Refusal(`cannotAct.${cannotAct}`, { name: actor.party });
  if (!hasActionLeft(actor, moment))
    throw new Refusal("noActions", { name: actor.party, most: setting("mostActions") });
  return actionPenalty(actor, moment);
}
