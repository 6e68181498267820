/** The active GM's side of a card. Everything here runs in the commit queue. */
import type { Verdict } from "../../data/message/answer.ts";
import { unlessDeleted, writeToSurvivors } from "../../documents/survivors.ts";
import { type Cause, orWarn, Refusal } from "../../refusal.ts";
import { answersTo, briefOf, type Card, castOf, readCard } from "../cards/card.ts";
import type { CardMessage } from "../cards/log.ts";
import { isBinding } from "../cards/procedure.ts";
import { isOpen, standingOf } from "../cards/standing.ts";
import { requireWoundsAllowed } from "../hooks.ts";
import { recover, transact } from "./journal.ts";
import { type Entry, entryFor, lastSeq, record } from "./ledger.ts";
import { followUp, withRiders } from "./riders.ts";
import { release, undo } from "./undo.ts";
import { momentOf, vetAuthor, vetFigures, vetRepeat } from "./vet.ts";

function newEntry(card: Card, state: Entry["state"], cause?: Cause): Entry {
  const { id, message, actor, target } = card;
  const { kind, round } = message.system;
  const melee = card.procedure.attack?.(card.intent, castOf(card)) === "melee" && { melee: true as const };
  return { seq: lastSeq() + 1, card: id, kind, actor, target, state, cause, round, actions: [], changes: [], ...melee };
}

/** Runs checks on what a user sent, and records the card as refused if they fail. */
async function unlessRefused<T>(card: Card, check: () => T | Promise<T>): Promise<T | null> {
  try {
    return await check();
  } catch (error) {
    // A malformed intent can break a check in any way.
    if (!(error instanceof Refusal)) console.warn(error);
    await record(newEntry(card, "refused", error instanceof Refusal ? error.cause : { key: "unreadable", data: {} }));
    return null;
  }
}

const isAuthorised = (card: Card): Promise<true | null> =>
  unlessRefused(card, () => {
    vetAuthor(card);
    return true as const;
  });

/** Applies a finished card. A GM who overrules a refusal skips the checks. */
async function commit(card: Card, overruled: boolean): Promise<void> {
  const { id, procedure, intent, input, step } = card;
  if (!step.done) return;
  const plan = await unlessRefused(card, async () => {
    if (!overruled) for (const vet of [vetFigures, vetRepeat]) vet(card);
    const moment = { ...momentOf(card), ...(overruled && { waived: [] }) };
    const played = { id, ...castOf(card), moment, intent, input, outcome: step.value };
    const own = await procedure.plan?.(played);
    const whole = own && (await withRiders({ ...played, procedure, plan: own }));
    if (whole && !overruled) requireWoundsAllowed(card, whole.changes);
    return whole;
  });
  if (!plan) return;
  const actions = (plan.actions ?? []).flatMap((actor) => (actor ? [actor.uuid] : []));
  const { changes, aside, harmless, round = card.message.system.round } = plan;
  await transact({ ...newEntry(card, "applied"), round, actions, changes, aside, harmless }, changes);
  await followUp(card);
}

async function decide(card: Card, verdict: Verdict | null): Promise<void> {
  const standing = standingOf(card);
  if (standing === "applied" && verdict === "undo") await orWarn(() => undo(card.id));
  else if (standing === "refused" && verdict === "overrule") await commit(card, true);
  else if (["declared", "defended", "unconfirmed", "rolled"].includes(standing)) {
    if (verdict === "dismiss") await record(newEntry(card, "dismissed"));
    else if ((await isAuthorised(card)) && (standing === "rolled" || verdict === "apply")) await commit(card, false);
  }
}

/** Does whatever a card and its answers call for. Doing it again changes nothing. */
export async function settle(message: CardMessage): Promise<void> {
  const card = game.messages.has(message.id ?? "") ? readCard(message) : null;
  if (!card) return;
  const answers = answersTo(card.id);
  await recover(entryFor(card.id));
  await decide(card, null);
  const verdicts = answers.filter((answer) => answer.system.action !== "roll");
  for (const { system, author } of verdicts) {
    if (system.action === "takeBack") await release(card.id, author, message.author);
    else if (system.action !== "roll" && author?.isGM) await decide(card, system.action);
  }

  // A closed card takes its answers' dice into itself, and the answers go.
  const closed = !isOpen(message) && isBinding(card.procedure, () => card.input);
  if (closed && card.tape.length > message.system.tape.length) {
    const system = { tape: [...card.tape], outcome: { ...briefOf(card) } };
    await unlessDeleted(message, () => message.update({ system }));
  }
  await deleteMessages(closed ? answers : verdicts);
}

export const deleteMessages = (messages: readonly ChatMessage.Implementation[]): Promise<void> =>
  writeToSurvivors(messages, (left) => ChatMessage.implementation.deleteDocuments(left.flatMap(({ id }) => id ?? [])));
