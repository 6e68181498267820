/** Keeps open offers current: their seconds, and their buttons, which follow from much that no hook tells of. */
import { isCard } from "../../play/cards/log.ts";
import { offer, offerNamedBy, openOffers, secondsLeft } from "../../play/reactions/offers.ts";
import { drawnCards, redrawCards } from "../cards/render.ts";
import { secondsText } from "./offer-view.ts";

/** In milliseconds. */
const TICK = 500;

let timer: ReturnType<typeof setTimeout> | undefined;

function tick(): void {
  clearTimeout(timer);
  const open = openOffers();
  if (open.length === 0) return;
  timer = setTimeout(tick, TICK);
  redrawCards(open.map(({ id }) => id));
  for (const card of open) {
    // Written in place, since drawing the card again every second would lose a click that is under way.
    const values = drawnCards(card.id).flatMap(
      (drawn) => drawn.querySelector('[data-step="lapse"] .ultenor-value') ?? [],
    );
    for (const value of values) value.textContent = secondsText(secondsLeft(card));
  }
}

export function countOffersDown(): void {
  Hooks.once("ready", tick);
  Hooks.on("createChatMessage", (message) => {
    if (isCard(message) && (message.system.kind === offer.kind || offerNamedBy(message.system.intent))) tick();
  });
}
