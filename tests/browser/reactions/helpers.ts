import type { Locator, Page } from "@playwright/test";
import { cardButton, cards, pressCard, stepValue } from "../support/cards.ts";
import { expect } from "../support/test.ts";
import { openTab } from "../support/ui.ts";

const PASSIVE = { defence: "never" };

/** These two are in contact, face to face. */
export const HERO = { actor: "anfalor", x: 20, y: 15, facing: 270, system: PASSIVE };
export const ORC = { actor: "orc", x: 22.5, y: 15, facing: 90, system: PASSIVE };

/** Enough for a miss, whatever the rank rolls again. */
export const MISS = [1, 1, 1, 1];
/** A hit on the head, and whatever its wound rolls. */
export const HEAD = [6, 5, 6, 3, 3, 3, 3, 3, 3];

const titled = (page: Page, title: RegExp) =>
  cards(page).filter({ has: page.locator(".ultenor-title", { hasText: title }) });

export const offers = (page: Page) => titled(page, /\?$/);
export const charges = (page: Page) => titled(page, /^(Charge|Carga)$/);
export const reactions = (page: Page) => titled(page, /^(Reaction shot|Opportunity attack|Tiro de Reação):/);

export async function take(offer: Locator) {
  await openTab(offer.page(), "chat");
  await cardButton(offer, "react").first().click();
}

export const decline = (offer: Locator) => pressCard(offer, "carryOn");

export const expectEnding = (offer: Locator, ending: string) => expect(stepValue(offer, "ending")).toHaveText(ending);
