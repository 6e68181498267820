import { findActor } from "../../documents/find.ts";
import type { Request } from "../../rules/dice/request.ts";
import { type Replay, replay, type Tape } from "../../rules/dice/tape.ts";
import type { Party } from "../../secrets.ts";
import { type AnswerMessage, answerMessages, type CardMessage } from "./log.ts";
import { unpack } from "./packing.ts";
import { type Cast, type Procedure, procedureFor } from "./procedure.ts";

/** A card with its answers, replayed. */
export interface Card<Intent = unknown, Input = unknown, Outcome = unknown> {
  id: string;
  message: CardMessage;
  procedure: Procedure<Intent, Input, Outcome>;
  actor: Party | null;
  target: Party | null;
  intent: Intent;
  input: Input;
  tape: Tape;
  /** The id of the last message whose answers are on the tape. */
  last: string;
  step: Replay<Outcome>;
}

export const castOf = ({ actor, target }: Pick<Card, "actor" | "target">): Cast => ({
  actor: findActor(actor?.uuid),
  target: findActor(target?.uuid),
});

/** In the order in which the server received them, which is the same on every client. */
export function answersTo(card: string): AnswerMessage[] {
  const received = (answer: AnswerMessage): number => answer._stats.createdTime ?? 0;
  return answerMessages(card).sort((a, b) => received(a) - received(b) || (String(a.id) < String(b.id) ? -1 : 1));
}

/** The target's owners answer for the target, the author for the rest, and a GM for anyone. */
export function mayAnswer(user: User.Implementation | null, request: Request, card: Card): boolean {
  if (!user) return false;
  if (user.isGM) return true;
  if (request.by !== "target") return user.id === card.message.author?.id;
  return castOf(card).target?.testUserPermission(user, "OWNER") ?? false;
}

/** The card with more on its tape, or null if that doesn't answer the rule or wasn't this user's to answer. */
export function extended(card: Card, more: Tape, user: User.Implementation | null): Card | null {
  const tape = [...card.tape, ...more];
  const requests: Request[] = [];
  try {
    const step = replay(card.procedure.rule(card.input), tape, (request, _answer, position) => {
      if (position >= card.tape.length) requests.push(request);
    });
    return requests.every((request) => mayAnswer(user, request, card)) ? { ...card, tape, step } : null;
  } catch {
    return null;
  }
}

/** Null for a card that no rule can replay. Anyone can post a message, so nothing in one is taken on trust. */
export function readCard(message: CardMessage): Card | null {
  const { kind, intent, tape, actor, target } = message.system;
  const procedure = procedureFor(kind);
  const id = message.id ?? "";
  if (!procedure) return null;
  let card: Card;
  try {
    const input = unpack(message.system);
    const step = replay(procedure.rule(input), tape);
    card = { id, message, procedure, actor, target, intent, input, tape, last: id, step };
  } catch {
    return null;
  }
  // Of two answers to one question, the first stands.
  for (const answer of card.step.done ? [] : answersTo(id)) {
    const { action, after, tape: more } = answer.system;
    if (action !== "roll" || after !== card.last || more.length === 0) continue;
    const next = extended(card, more, answer.author);
    if (next) card = { ...next, last: answer.id ?? "" };
  }
  return card;
}

export const briefOf = ({ procedure, step }: Pick<Card, "procedure" | "step">): object =>
  (step.done ? procedure.brief?.(step.value) : undefined) ?? {};
