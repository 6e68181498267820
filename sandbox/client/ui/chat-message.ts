import { parseRoot } from "../applications/dom.ts";
import { renderTemplate } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { game } from "../game/game.ts";
import { TextEditor } from "../text/index.ts";

const TEMPLATE = "templates/sidebar/chat-message.hbs";

/** What this user may read of a message: a stub, if it is someone else's private roll. */
async function bodyOf(message: ChatMessage) {
  const isPrivate = !message.isContentVisible;
  const rolls = async () => (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  if (isPrivate) {
    const name = escapeHTML(message.author?.name ?? "");
    return { flavor: game.i18n.format("SANDBOX.Chat.PrivateRoll", { name }), content: await rolls() };
  }
  // Rolls are drawn unless the content has markup of its own.
  const drawsRolls = message.rolls.length && !parseRoot(`<div>${message.content}</div>`, "A message").childElementCount;
  const content = drawsRolls ? await rolls() : await TextEditor.implementation.enrichHTML(message.content);
  return { flavor: message.flavor, content };
}

async function renderFrame(message: ChatMessage, canDelete: boolean) {
  const isWhisper = message.whisper.length > 0;
  const context = {
    message: { ...message.toObject(), ...(await bodyOf(message)) },
    user: game.user,
    author: message.author,
    alias: message.isContentVisible ? message.alias : message.author?.name,
    cssClass: [isWhisper && "whisper", message.blind && "blind"].filter(Boolean).join(" "),
    time: new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" }),
    whisperTo: message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", "),
    isWhisper,
    canDelete,
  };
  return { context, element: parseRoot(await renderTemplate(TEMPLATE, context), "A chat message") };
}

/** A message's `<li>`. A type model with a `renderHTML` of its own takes over the whole of it. */
export async function renderMessage(message: ChatMessage, options: { canDelete?: boolean } = {}): Promise<HTMLElement> {
  const { canDelete = game.user.isGM } = options;
  const model = message.system as { renderHTML?: (options: object) => Promise<HTMLElement> };
  const { element, context } = model.renderHTML
    ? { element: await model.renderHTML({ ...options, canDelete }), context: undefined }
    : await renderFrame(message, canDelete);
  Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}
