import { addCoreButtons } from "./buttons.ts";
import { UltenorChatMessage } from "./chat-message.ts";
import { showCoreCards } from "./views.ts";

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = UltenorChatMessage;
  showCoreCards();
  addCoreButtons();
}
