import type { Verdict } from "../../data/message/answer.ts";
import { Refusal } from "../../refusal.ts";
import { showDice } from "../../rolls/dice-so-nice.ts";
import { drive } from "../../rolls/driver.ts";
import type { Request } from "../../rules/dice/request.ts";
import { isWritingTab } from "../commit/tab.ts";
import { requireUndoable } from "../commit/undo.ts";
import { type Card, mayAnswer, readCard } from "./card.ts";
import { standingOf } from "./standing.ts";

const busy = new Set<string>();

/** Ignores a second click while this client is still answering the first. */
export async function once(key: string, answer: () => Promise<unknown>): Promise<void> {
  if (busy.has(key)) return;
  busy.add(key);
  try {
    await answer();
  } finally {
    busy.delete(key);
  }
}

const send = (system: { card: string; action: "roll" | "takeBack" | Verdict; after?: string; tape?: number[] }) =>
  ChatMessage.implementation.create({ type: "answer", system });

/** The author throws their own dice; the active GM does it for an author who has left. */
const throwsForAuthor = ({ message: { author } }: Card): boolean =>
  author?.active ? author.isSelf : game.user.isActiveGM;

/** Carries on a card that waits, with `choice` as the answer to the question that it asks, if it asks one. */
export async function carryOn(card: Card, choice?: number): Promise<void> {
  await once(card.id, async () => {
    if (card.step.done || !["declared", "defended"].includes(standingOf(card))) return;
    const waiting = card.step.request;
    // The button was drawn before someone else answered.
    if (choice !== undefined && waiting.kind !== "choice") return;
    if (!mayAnswer(game.user, waiting, card)) throw new Refusal("notYours");
    const mine = (request: Request): boolean =>
      (request.by === "target") === (waiting.by === "target") || (request.by !== "target" && throwsForAuthor(card));
    const start = choice === undefined ? card.tape : [...card.tape, choice];
    const { tape, thrown } = await drive(card.procedure.rule(card.input), start, {
      mine,
      interactive: !card.message.blind,
    });
    showDice(thrown, card.message);
    await send({ card: card.id, action: "roll", after: card.last, tape: tape.slice(card.tape.length) });
  });
  // Someone else's answer may have come first, and called for this user's dice while this client was busy.
  const later = readCard(card.message);
  if (later && later.last !== card.last) await carryOnIfMine(later);
}

/** Once the target has answered, the attacker's dice need no click. Of a user's tabs, one throws them. */
export async function carryOnIfMine(card: Card): Promise<void> {
  if (standingOf(card) === "defended" && isWritingTab() && throwsForAuthor(card)) await carryOn(card);
}

export async function askToTakeBack({ id }: Pick<Card, "id">): Promise<void> {
  await send({ card: id, action: "takeBack" });
}

/** Any GM may give a verdict on a card; the active one carries it out. */
export function giveVerdict(card: Card, action: Verdict): Promise<void> {
  return once(`${card.id} verdict`, async () => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    if (action === "undo") requireUndoable(card.id);
    await send({ card: card.id, action });
  });
}
