import { isCard } from "../../play/cards/card.ts";
import { shownName } from "../../secrets.ts";
import { cardElement } from "./render.ts";

async function fill(element: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  if (!isCard(message)) return;
  const { actor } = message.system;
  const sender = element.querySelector(".message-sender");
  if (sender) sender.textContent = actor ? shownName(actor) : (message.author?.name ?? "");
  // For a roll that this user may not see, Foundry's own stub stays.
  if (message.isContentVisible) element.querySelector(".message-content")?.replaceChildren(await cardElement(message));
}

export class UltenorChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return this.type !== "answer" && super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await fill(element, this);
    return element;
  }
}
