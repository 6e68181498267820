import type { Locator, Page } from "@playwright/test";
import { statusesOf } from "./bar.ts";
import { selectToken, targetToken, tokenPoint } from "./canvas.ts";
import { cardButton, cards, expectStanding, pressCard } from "./cards.ts";
import { expect } from "./test.ts";

/** Selects a token, and targets up to two others. */
export async function faceOff(page: Page, own: string, ...targets: string[]) {
  await selectToken(page, own);
  const [first, second] = targets;
  if (first) await targetToken(page, first);
  if (!second) return;
  const { x, y } = await tokenPoint(page, second);
  await page.mouse.move(x, y);
  await page.keyboard.press("Shift+T");
  await expect.poll(() => page.evaluate(() => game.user.targets.size)).toBe(2);
}

export const setStatus = (gm: Page, uuid: string, status: string, active = true) =>
  gm.evaluate(
    async ([uuid, status, active]) => void (await fromUuidSync(uuid).toggleStatusEffect(status, { active })),
    [uuid, status, active] as const,
  );

/** In any order. */
export const expectStatuses = (page: Page, uuid: string, statuses: string[]) =>
  expect.poll(async () => (await statusesOf(page, uuid)).sort(), { message: uuid }).toEqual(statuses.toSorted());

export const cardWithId = (page: Page, id: string) => page.locator(`#chat .chat-log [data-card="${id}"]`);

export const cardsOfKind = (page: Page, kind: string): Promise<{ id: string; bytes: number; whisper: string[] }[]> =>
  page.evaluate(
    (kind) =>
      game.messages
        .filter(({ system }) => system.kind === kind)
        .map((card) => ({ id: card.id, bytes: JSON.stringify(card.toObject()).length, whisper: card.whisper })),
    kind,
  );

/** The newest card of a kind. */
export async function cardOfKind(page: Page, kind: string) {
  await expect.poll(() => cardsOfKind(page, kind)).not.toEqual([]);
  return cardWithId(page, (await cardsOfKind(page, kind)).at(-1).id);
}

/** The card of this kind that `cause` brings, once it stands so. */
export async function nextCard(page: Page, kind: string, cause: () => Promise<unknown>, standing = "applied") {
  const before = (await cardsOfKind(page, kind)).length;
  await cause();
  await expect.poll(() => cardsOfKind(page, kind), { message: `a card of kind ${kind}` }).toHaveLength(before + 1);
  const card = await cardOfKind(page, kind);
  await expectStanding(card, standing);
  return card;
}

/** Undoes a card from the GM's page, whichever page it was found on. */
export async function undo(gm: Page, card: Locator) {
  const own = cardWithId(gm, await card.getAttribute("data-card"));
  await pressCard(own, "undo");
  await expectStanding(own, "undone");
}

/** Undoes every card that is applied, from the last to the first. */
export async function undoAll(gm: Page) {
  for (const card of (await cards(gm).all()).reverse()) {
    if ((await cardButton(card, "undo").count()) > 0) await undo(gm, card);
  }
}
