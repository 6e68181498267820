/** The chat log, filed so that finding a few messages doesn't cost a campaign's worth of them. */
import { entryFor, isForgotten } from "../commit/ledger.ts";
import { procedureFor } from "./procedure.ts";

export type CardMessage = ChatMessage.OfType<"card">;
export type AnswerMessage = ChatMessage.OfType<"answer">;
type Message = ChatMessage.Implementation;

export const isCard = (message: Message | undefined): message is CardMessage => message?.type === "card";
export const isAnswer = (message: Message): message is AnswerMessage => message.type === "answer";

/** The ledger only moves on, so a card that is out of its reach stays so. */
const isInReach = ({ id, system }: CardMessage): boolean => !isForgotten(system.seen) || !!entryFor(id ?? "");

function headingsOf(message: Message): string[] {
  if (isAnswer(message)) return ["answers", `answers ${message.system.card}`];
  if (!isCard(message)) return [];
  const { kind, round, actor, intent } = message.system;
  return [
    `kind ${kind}`,
    `round ${round} ${actor?.uuid}`,
    ...(typeof intent.request === "string" ? [`request ${intent.request}`] : []),
    ...(procedureFor(kind)?.plan && isInReach(message) ? ["recent"] : []),
  ];
}

const headings = new Map<Message, string[]>();
const files = new Map<string, Set<Message>>();

function file(message: Message): void {
  if (headings.has(message)) return;
  const own = headingsOf(message);
  headings.set(message, own);
  for (const heading of own) files.set(heading, (files.get(heading) ?? new Set<Message>()).add(message));
}

function fileAll(): void {
  headings.clear();
  files.clear();
  for (const message of game.messages.contents) file(message);
}

/** In the log's order. `headingsOf` says which type of message a heading has. */
function under<Type extends Message = CardMessage>(heading: string): Type[] {
  // Those that the world opened with have no hook, and of several that arrive together only the first has had its own.
  if (headings.size !== game.messages.size) fileAll();
  return [...(files.get(heading) ?? [])] as Type[];
}

/** Call it before adding any other hook on messages, since those read what this files. */
export function fileMessages(): void {
  Hooks.on("createChatMessage", file);
  Hooks.on("updateChatMessage", (message) => {
    if (headingsOf(message).join() !== headings.get(message)?.join()) fileAll();
  });
  Hooks.on("deleteChatMessage", (message) => {
    for (const heading of headings.get(message) ?? []) {
      files.get(heading)?.delete(message);
      if (files.get(heading)?.size === 0) files.delete(heading);
    }
    headings.delete(message);
  });
}

/** Every answer, or those to one card. */
export const answerMessages = (card?: string): AnswerMessage[] =>
  under<AnswerMessage>(card === undefined ? "answers" : `answers ${card}`);

export const cardsOfKind = (kind: string): CardMessage[] => under(`kind ${kind}`);

/** An actor's cards of one round. */
export const cardsInRound = (round: string, uuid: string | undefined): CardMessage[] => under(`round ${round} ${uuid}`);

/** The cards that say they were asked for by this one. */
export const cardsAskedBy = (request: string): CardMessage[] => under(`request ${request}`);

/** The cards that can change the world and that the ledger still reaches: all that wait or can be undone are here. */
export const recentCards = (): CardMessage[] =>
  under("recent").filter((message) => {
    const kept = isInReach(message);
    if (!kept) files.get("recent")?.delete(message);
    return kept;
  });
