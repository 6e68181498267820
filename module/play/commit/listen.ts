import { allActors } from "../../documents/find.ts";
import { orWarn } from "../../refusal.ts";
import { carryOnIfMine } from "../cards/answer.ts";
import { answersTo, readCard } from "../cards/card.ts";
import { answerMessages, type CardMessage, isAnswer, isCard } from "../cards/log.ts";
import { openCards } from "../cards/standing.ts";
import { announce } from "../hooks.ts";
import { recover } from "./journal.ts";
import { entries } from "./ledger.ts";
import { enqueue } from "./queue.ts";
import { deleteMessages, settle } from "./settle.ts";
import { mirrorStatuses } from "./statuses.ts";
import { onTakeOver } from "./tab.ts";

function attendTo(message: CardMessage): void {
  void enqueue(() => settle(message));
  const card = readCard(message);
  if (card) void orWarn(() => carryOnIfMine(card));
}

/** The card that a message is, or answers. */
function cardBehind(message: ChatMessage.Implementation): CardMessage | null {
  const card = isAnswer(message) ? game.messages.get(message.system.card) : message;
  return isCard(card) ? card : null;
}

/** Goes over everything that waits: on connecting, and whenever who is connected or a setting changes. */
export function catchUp(): void {
  void enqueue(async () => {
    for (const entry of entries()) await recover(entry);
  });
  const answers = answerMessages();
  const waiting = new Set([...openCards(), ...answers.map(cardBehind)]);
  for (const message of waiting) if (message) attendTo(message);
  void enqueue(async () => {
    await deleteMessages(answers.filter((answer) => !cardBehind(answer)));
    await mirrorStatuses(...allActors());
  });
}

export function listenForCards(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = cardBehind(message);
    if (!card) return;
    attendTo(card);
    const read = (isAnswer(message) ? message.system.action : "roll") === "roll" && readCard(card);
    if (read) announce(read);
  });
  Hooks.on("deleteChatMessage", (message) => {
    if (isCard(message)) void enqueue(() => deleteMessages(answersTo(message.id ?? "")));
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => {
      if (actor && !actor.pack) void enqueue(() => mirrorStatuses(actor));
    });
  }
  Hooks.on("updateActor", (actor) => {
    if (!actor.pack) void enqueue(() => mirrorStatuses(actor));
  });
  onTakeOver(catchUp);
}
