/** Draws cards. Each client draws its own, from the message and the ledger, and keeps no state in the page. */
import { t } from "../../i18n.ts";
import { readCard } from "../../play/cards/card.ts";
import { type CardMessage, isCard } from "../../play/cards/log.ts";
import { orWarn } from "../../refusal.ts";
import { shownName } from "../../secrets.ts";
import { templatePath } from "../../system.ts";
import { showTooltipsOnFocus } from "../explain.ts";
import { footerOf } from "./footer.ts";
import { mayRead } from "../../play/cards/reader.ts";
import { tollText } from "./toll.ts";
import { pressButton, viewOf } from "./registry.ts";

function contextOf(message: CardMessage): Record<string, unknown> {
  if (!mayRead(message)) return { title: t("Card.blind") };
  try {
    const card = readCard(message);
    if (!card) return { title: t("Refusal.unreadable") };
    const view = viewOf(card);
    const [actor, target] = [card.actor, card.target].map((party) => party && shownName(party));
    const kind = t(`Card.kind.${card.procedure.kind}`);
    const parties = card.actor?.uuid === card.target?.uuid ? { actor } : { actor, target };
    return { ...view, ...parties, title: view.title ?? kind, toll: tollText(card), footer: footerOf(card, view) };
  } catch (error) {
    // Anyone can post a message, and one malformed card must not take the chat log down.
    console.warn(error);
    return { title: t("Refusal.unreadable") };
  }
}

/** Every drawn card. One message can be drawn more than once: in the log, a pop-out and a notification. */
const drawn = new Set<WeakRef<HTMLElement>>();

/** What each was last asked to show. */
const showing = new WeakMap<HTMLElement, string>();

/** The list around a card, if it is scrolled to its end. Foundry follows new messages, but not a card that grows. */
function scrollerAtBottom(card: HTMLElement): HTMLElement | null {
  let list = card.parentElement;
  while (list && !["auto", "scroll"].includes(getComputedStyle(list).overflowY)) list = list.parentElement;
  return list && list.scrollHeight - list.scrollTop - list.clientHeight < 30 ? list : null;
}

async function draw(element: HTMLElement, message: CardMessage): Promise<void> {
  const context = contextOf(message);
  const json = JSON.stringify(context);
  // Replacing a button between a press and its release would lose the click.
  if (showing.get(element) === json) return;
  showing.set(element, json);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("cards/card"), context);
  if (showing.get(element) !== json) return;
  const focused = element.matches(":focus-within");
  const log = scrollerAtBottom(element);
  element.innerHTML = html;
  log?.scrollTo(0, log.scrollHeight);
  if (focused) element.focus({ preventScroll: true });
}

/** Foundry's header has the speaker's name as it was stored, which may be secret or in another language. */
export function nameSender(frame: Element, { system: { actor }, author }: CardMessage): void {
  const [sender, name] = [frame.querySelector(".message-sender"), actor ? shownName(actor) : (author?.name ?? "")];
  // Writing the same name again would have the whole log laid out anew.
  if (sender?.textContent !== name) sender?.replaceChildren(name);
}

export async function cardElement(message: CardMessage): Promise<HTMLElement> {
  const element = Object.assign(document.createElement("div"), { className: "ultenor ultenor-card", tabIndex: -1 });
  element.dataset.card = message.id ?? "";
  element.addEventListener("click", ({ target, detail }) => {
    // The second half of a double click would land on whichever button has taken the first one's place.
    if (detail > 1) return;
    const button = (target as Element).closest<HTMLButtonElement>("button[data-card-action]");
    const card = button && readCard(message);
    if (card) void orWarn(() => pressButton(button.dataset.cardAction ?? "", card, button.value));
  });
  showTooltipsOnFocus(element);
  drawn.add(new WeakRef(element));
  await draw(element, message);
  return element;
}

/** Wherever a card is drawn, which on v14 may be in another browser window. */
export const drawnCards = (id: string): HTMLElement[] =>
  [...drawn].flatMap((reference) => reference.deref() ?? []).filter(({ dataset }) => dataset.card === id);

/** Draws these cards again, in place; or all of them. */
export function redrawCards(ids?: readonly string[]): void {
  for (const reference of drawn) {
    const element = reference.deref();
    const id = element?.dataset.card ?? "";
    const message = game.messages.get(id);
    if (!element || !isCard(message)) drawn.delete(reference);
    else if (!ids || ids.includes(id)) {
      void draw(element, message);
      const frame = element.closest("[data-message-id]");
      if (frame) nameSender(frame, message);
    }
  }
}
