/**
 * How a model has moved this round. A stride that spends an action posts a card. One that the last card still pays for
 * is noted on that card by its author: it spends nothing, so it needs neither the ledger nor a GM.
 */
import type { Place } from "../../platform/movement.ts";
import { SYSTEM_ID } from "../../system.ts";
import { type Card, readCard } from "../cards/card.ts";
import { type CardMessage, cardsInRound } from "../cards/log.ts";
import { isOpen } from "../cards/standing.ts";
import { entryFor } from "../commit/ledger.ts";
import { actionsUsed, type Moment, now } from "../moment.ts";
import { type MoveIntent, MOVEMENTS, movesApplied, PACED, type Stride } from "./procedures.ts";

/** What became of a charge that waited for its target. The GM's client notes it on the card. */
export type Arrival = "arrived" | "stopped";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ChatMessage: { ultenor: { strides?: Stride[]; arrival?: Arrival } };
  }
}

export type MoveCard = Card<MoveIntent, { allowed: number }, null>;

/** The strides after a card's first. */
export const furtherStrides = ({ message }: MoveCard): Stride[] => message.getFlag(SYSTEM_ID, "strides") ?? [];

export async function noteStrides({ message }: MoveCard, strides: Stride[]): Promise<void> {
  await message.setFlag(SYSTEM_ID, "strides", strides);
}

export const lastStride = (card: MoveCard): Stride => furtherStrides(card).at(-1) ?? card.intent.stride;

export const covered = (card: MoveCard): number =>
  furtherStrides(card).reduce((sum, { cm }) => sum + cm, card.intent.stride.cm);

export const stands = (message: CardMessage): boolean =>
  isOpen(message) || entryFor(message.id ?? "")?.state === "applied";

export const isMoveCard = (card: Card): card is MoveCard => card.procedure.kind in MOVEMENTS;

export const arrivalOf = (message: CardMessage): Arrival | undefined => message.getFlag(SYSTEM_ID, "arrival");

/** Whether this is a charge that is still waiting for its target. */
export const isUnderWay = (message: CardMessage): boolean =>
  message.system.kind === "charge" && !!message.system.intent.awaits && !arrivalOf(message) && stands(message);

/** Where a card has left its token. */
export const placeAfter = (card: MoveCard): Place =>
  card.intent.awaits && arrivalOf(card.message) !== "arrived" ? card.intent.stride.from : lastStride(card).to;

/** An actor's movements of a round that stand, oldest first. */
export function moveCards(actor: Actor.Implementation, round: string): MoveCard[] {
  return cardsInRound(round, actor.uuid)
    .filter((message) => message.system.kind in MOVEMENTS && stands(message))
    .flatMap((message) => (readCard(message) as MoveCard | null) ?? [])
    .sort((a, b) => a.intent.used - b.intent.used);
}

export const isLastAction = (
  { intent, message }: MoveCard,
  actor: Actor.Implementation,
  moment = now(actor),
): boolean => message.system.round === moment.round && actionsUsed(actor, moment) === intent.used + intent.actions;

export interface Trail {
  movesMade: number;
  /** House default: a move's unused cm last until the model takes another action. */
  spare: number;
  /** The card that they are left on. */
  open: MoveCard | null;
  /** Whether it has made a plain move, which no run may follow. */
  walked: boolean;
  /** Whether its charge is still waiting for the target. */
  charging: boolean;
}

export function trailOf(actor: Actor.Implementation, moment: Moment): Trail {
  const cards = moveCards(actor, moment.round);
  const waiting = cards.filter(({ message }) => PACED.includes(message.system.kind) && isOpen(message));
  const past = {
    movesMade: waiting.reduce((sum, { intent }) => sum + intent.actions, movesApplied(actor, moment)),
    walked: cards.some(({ procedure }) => procedure.kind === "move"),
    charging: cards.some(({ message }) => isUnderWay(message)),
  };
  const last = cards.at(-1);
  const mine = game.user.isGM || last?.message.author?.isSelf;
  if (!last || !PACED.includes(last.procedure.kind) || !mine || !isLastAction(last, actor, moment)) {
    return { ...past, spare: 0, open: null };
  }
  return { ...past, spare: Math.max(0, last.input.allowed - covered(last)), open: last };
}
