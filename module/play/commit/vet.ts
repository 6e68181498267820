import { canonical } from "../../json.ts";
import { Refusal } from "../../refusal.ts";
import { prepareCard } from "../action-checks.ts";
import { briefOf, type Card, castOf, extended } from "../cards/card.ts";
import { requireAuthority } from "../cards/post.ts";
import type { Moment } from "../moment.ts";
import { entries, type Entry, entryFor, lastSeq } from "./ledger.ts";

/** The world as the card's author saw it: without what has been applied since, this card included. */
export function momentOf({ id, actor, message }: Card): Moment {
  const { at, seen, round, waiting } = message.system;
  const since = entries().filter((entry) => entry.seq > seen);
  const unseen = new Set([id, ...since.map((entry) => entry.card)]);
  const waived = message.author?.isGM && message.system.waived.length > 0 ? [] : null;
  return { at, seen, round, unseen, waiting: { uuid: actor?.uuid, count: Math.max(0, waiting) }, turn: null, waived };
}

/** Names are left out, since they may change while a card waits. */
const figures = (value: unknown): string => canonical(value, ["name", "slug"]);

/** Refuses a card that its author had no right to post. */
export function vetAuthor(card: Card): void {
  const { author, system } = card.message;
  requireAuthority(author, card.procedure, castOf(card), card.intent);
  if (!extended({ ...card, tape: [] }, system.tape, author)) throw new Refusal("answeredForAnother");
}

/** Refuses a finished card whose result doesn't follow from its dice, or whose figures aren't those of the sheets. */
export function vetFigures(card: Card): void {
  const { tape, outcome, at, seen } = card.message.system;
  // In a future of its author's choosing, any stun would be over.
  if (at > game.time.worldTime || seen > lastSeq()) throw new Refusal("stale");
  if (tape.length === card.tape.length && figures(outcome) !== figures(briefOf(card))) throw new Refusal("forged");
  const input = prepareCard(card.procedure, castOf(card), card.intent, momentOf(card));
  if (figures(input) !== figures(card.input)) throw new Refusal("stale");
}

/**
 * Two users may ask for one thing in the same instant, and each card is sound at its own moment. One that rolled nothing
 * loses nothing by a refusal, so it is prepared once more, knowing of the cards like it that got in first.
 */
export function vetRepeat(card: Card): void {
  if (card.tape.length > 0) return;
  const moment = momentOf(card);
  const subjectOf = ({ actor, target }: Pick<Card, "actor" | "target">) => (target ?? actor)?.uuid;
  const isLike = (entry: Entry | undefined) =>
    entry?.state === "applied" && entry.kind === card.procedure.kind && subjectOf(entry) === subjectOf(card);
  const unseen = new Set([...moment.unseen].filter((id) => !isLike(entryFor(id))));
  if (unseen.size < moment.unseen.size) prepareCard(card.procedure, castOf(card), card.intent, { ...moment, unseen });
}
