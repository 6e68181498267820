/**
 * How a model has moved this round. A stride that spends an action posts a card. One that the last card still pays for
 * is noted on that card by its author: it spends nothing, so it needs neither the ledger nor a GM.
 */
import { SYSTEM_ID } from "../../system.ts";
import { type Card, type CardMessage, cardMessages, readCard } from "../cards/card.ts";
import { isOpen } from "../cards/standing.ts";
import { entryFor } from "../commit/ledger.ts";
import { actionsUsed, type Moment, now } from "../moment.ts";
import { type MoveIntent, movesApplied, type Stride } from "./procedures.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ChatMessage: { ultenor: { strides?: Stride[] } };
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

/** An actor's moves and charges of a round that stand, oldest first. */
export function moveCards(actor: Actor.Implementation, round: string): MoveCard[] {
  return cardMessages()
    .filter(({ system }) => system.round === round && system.actor?.uuid === actor.uuid)
    .filter((message) => ["move", "charge"].includes(message.system.kind) && stands(message))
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
}

export function trailOf(actor: Actor.Implementation, moment: Moment): Trail {
  const cards = moveCards(actor, moment.round);
  const waiting = cards.filter(({ message }) => message.system.kind === "move" && isOpen(message));
  const movesMade = waiting.reduce((sum, { intent }) => sum + intent.actions, movesApplied(actor, moment));
  const last = cards.at(-1);
  const mine = game.user.isGM || last?.message.author?.isSelf;
  if (last?.message.system.kind !== "move" || !mine || !isLastAction(last, actor, moment)) {
    return { movesMade, spare: 0, open: null };
  }
  return { movesMade, spare: Math.max(0, last.input.allowed - covered(last)), open: last };
}
