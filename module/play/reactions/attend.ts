/** The active GM's client closes offers and lets charges arrive. It keeps nothing, so any GM can take over at any time. */
import { unlessDeleted } from "../../documents/survivors.ts";
import { answersTo, castOf, readCard } from "../cards/card.ts";
import { isCard, recentCards } from "../cards/log.ts";
import { entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { onApplied } from "../commit/riders.ts";
import { deleteMessages } from "../commit/settle.ts";
import { onTakeOver } from "../commit/tab.ts";
import { furtherStrides, isMoveCard, isUnderWay, type MoveCard } from "../moving/trail.ts";
import { finishCharge } from "./arrival.ts";
import { offerAfterMove, offerAfterNudge } from "./offering.ts";
import {
  type Ending,
  ENDINGS,
  isAsking,
  noteArrival,
  type Offer,
  openOffers,
  reactionsTo,
  secondsLeft,
  turnOf,
  unsettledOffers,
} from "./offers.ts";
import { choicesFor } from "./options.ts";

const isApplied = (id: string | null): boolean => entryFor(id ?? "")?.state === "applied";

function moveCardOf(message: ChatMessage.Implementation | undefined): MoveCard | null {
  const card = isCard(message) ? readCard(message) : null;
  return card && isMoveCard(card) ? card : null;
}

/** Whether what gave rise to an offer has been undone or taken back. */
function isVoid({ intent: { cause, nudges } }: Offer): boolean {
  const move = moveCardOf(game.messages.get(cause));
  return !isApplied(cause) || (!!move && furtherStrides(move).length < nudges);
}

/** Null while it stays open, as it does for a reaction that waits on a defence or a GM's click. */
function endingOf(card: Offer): Ending | null {
  if (card.step.done) return card.step.value;
  const reactions = reactionsTo(card.id);
  if (reactions.some(({ id }) => isApplied(id))) return "taken";
  if (!isAsking(card) || isVoid(card)) return "lapsed";
  if (reactions.length > 0) return null;
  // A free attack outlives the turn, or whoever provoked it could dodge it by ending theirs.
  const passed = card.intent.reaction === "shot" && turnOf(castOf(card).target) !== card.intent.turn;
  const over = passed || secondsLeft(card) === 0;
  return over || choicesFor(card.intent).length === 0 ? "lapsed" : null;
}

async function close({ id, message }: Offer, ending: Ending): Promise<void> {
  const system = { tape: [ENDINGS.indexOf(ending)], outcome: { ending } };
  await unlessDeleted(message, () => message.update({ system }));
  await deleteMessages(answersTo(id));
}

let timer: ReturnType<typeof setTimeout> | undefined;

async function attend(): Promise<void> {
  for (const card of unsettledOffers()) {
    const ending = endingOf(card);
    if (ending) await close(card, ending);
  }
  const open = openOffers();
  for (const message of recentCards().filter(isUnderWay)) {
    const charge = isApplied(message.id) ? moveCardOf(message) : null;
    if (charge && !open.some(({ intent }) => intent.cause === charge.id)) await finishCharge(charge);
  }
  clearTimeout(timer);
  const waits = openOffers().flatMap((card) => (reactionsTo(card.id).length === 0 ? [secondsLeft(card)] : []));
  if (waits.length > 0) timer = setTimeout(attendSoon, Math.min(...waits) * 1000 + 10);
}

function attendSoon(): void {
  void enqueue(attend);
}

/** How many nudges of each card this client has heard of, since taking one back updates the card too. */
const heard = new WeakMap<ChatMessage.Implementation, number>();

function onUpdate(message: ChatMessage.Implementation): void {
  const move = moveCardOf(message);
  if (!move) return;
  const nudges = furtherStrides(move);
  const fresh = nudges.length > (heard.get(message) ?? 0);
  heard.set(message, nudges.length);
  // The stride is read now, as more may have been added by the time that the queue gets here.
  const [stride, count] = [nudges.at(-1), nudges.length];
  if (fresh && stride) void enqueue(() => offerAfterNudge(move, stride, count));
  attendSoon();
}

export function attendToOffers(): void {
  onApplied(async (card) => {
    await offerAfterMove(card);
    attendSoon();
  });
  Hooks.on("createChatMessage", noteArrival);
  // Once the game is ready, so that each of these runs after the card that it hears of has been settled.
  Hooks.once("ready", () => {
    const hooks = ["createChatMessage", "deleteChatMessage", "updateCombat", "deleteCombat"] as const;
    for (const hook of hooks) Hooks.on(hook, attendSoon);
    onTakeOver(attendSoon);
    Hooks.on("updateChatMessage", onUpdate);
    attendSoon();
  });
}
