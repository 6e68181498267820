import { figure, t } from "../../i18n.ts";
import { isCard } from "../../play/cards/log.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { cardElement, nameSender } from "./render.ts";

/** Foundry's own messages name their speaker too, and an initiative roll's formula gives away Reflexos. */
function keepSecrets(element: HTMLElement, message: ChatMessage.Implementation): void {
  const speaker = ChatMessage.implementation.getSpeakerActor(message.speaker);
  if (!speaker || !isSecret(speaker.party)) return;
  element.querySelector(".message-sender")?.replaceChildren(shownName(speaker.party));
  const total = message.rolls[0]?.total;
  if (total === undefined || !foundry.utils.getProperty(message.flags, "core.initiativeRoll")) return;
  element.querySelector(".flavor-text")?.remove();
  element.querySelector(".message-content")?.replaceChildren(t("Card.initiative", { total: figure(total) }));
}

async function fill(element: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  // For a roll that this user may not see, Foundry's own stub stays, which names the author and not the speaker.
  if (!message.isContentVisible) return;
  if (isCard(message)) {
    nameSender(element, message);
    element.querySelector(".message-content")?.replaceChildren(await cardElement(message));
  } else keepSecrets(element, message);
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
