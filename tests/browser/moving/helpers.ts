import type { Page } from "@playwright/test";
import { UUID } from "../support/cards.ts";
import { screenPoint, storedPlace } from "../support/table-setup.ts";
import { expect, type Table } from "../support/test.ts";
import { pointAt } from "../table/helpers.ts";

export const ruler = (page: Page) => page.locator(".ultenor-ruler");

/** Picks a token up by its centre, and holds it over a point of the table, in cm. */
export async function hold(table: Table, page: Page, { _id }, x: number, y: number) {
  const start = await screenPoint(page, storedPlace(table, _id));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 8, start.y);
  await pointAt(page, x, y);
}

export async function drag(table: Table, page: Page, token, x: number, y: number) {
  await hold(table, page, token, x, y);
  await page.mouse.up();
}

/** The mouse is exact only to a pixel of the screen. */
export async function expectAt(table: Table, { _id }, x: number, y: number) {
  const miss = () => Math.hypot(storedPlace(table, _id).x - x, storedPlace(table, _id).y - y);
  await expect.poll(miss, { message: `the token stands at ${x}, ${y}` }).toBeLessThan(0.12);
  await table.settle();
}

export { startFight as fight } from "../support/bar.ts";

/** As a page's combat tracker shows them. */
export async function expectActions(page: Page, used: number, uuid = UUID.anfalor) {
  const id = await page.evaluate((uuid) => game.combat.combatants.find(({ actor }) => actor.uuid === uuid).id, uuid);
  const shown = page.locator(`#combat [data-combatant-id="${id}"] .ultenor-actions`);
  await expect(shown).toHaveText(new RegExp(`^\\D*${used}\\D*$`));
}
