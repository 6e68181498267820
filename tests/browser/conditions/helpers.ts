import type { Page } from "@playwright/test";
import { tokenPoint } from "../support/canvas.ts";
import { configure, updateActor, UUID } from "../support/cards.ts";
import { expect, scriptDice, type Table } from "../support/test.ts";
import { closeCovered } from "../support/ui.ts";
import { countCards } from "../tools/helpers.ts";

/** Seats a GM with the switch on. The orc, in contact with Anfalor, never rolls a defence. */
export async function setUp(table: Table, options = {}) {
  const gm = await table.join("gm", options);
  await configure(gm, { combatConditions: true });
  await updateActor(gm, UUID.orc, { "system.defence": "never" });
  return gm;
}

/** Replaces the scripted faces. Twos follow them, for whatever a wound rolls. */
export async function script(page: Page, faces: number[]) {
  await page.evaluate(() => void (globalThis.scriptedFaces?.splice(0) ?? null));
  await scriptDice(page, [...faces, ...Array(40).fill(2)]);
}

/** As a macro would. A name is a status's id without its `cond-`. */
export async function toggle(table: Table, gm: Page, uuid: string, ...names: string[]) {
  for (const name of names) {
    await gm.evaluate(([uuid, name]) => fromUuidSync(uuid).toggleStatusEffect(`cond-${name}`), [uuid, name]);
    await table.settle();
  }
}

export const expectIcons = (page: Page, uuid: string, names: string[]) =>
  expect
    .poll(() =>
      page.evaluate((uuid) => [...fromUuidSync(uuid).statuses].filter((id) => /^cond-/.test(id)).sort(), uuid),
    )
    .toEqual(names.map((name) => `cond-${name}`).sort());

export const expectLost = (page: Page, uuid: string, lost: number) =>
  expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).system.vitals.pv.lost, uuid)).toBe(lost);

export async function cardOf(page: Page, kind: string) {
  await expect.poll(() => countCards(page, kind)).toBeGreaterThan(0);
  const id = await page.evaluate((kind) => game.messages.contents.findLast((one) => one.system.kind === kind).id, kind);
  return page.locator(`#chat .ultenor-card[data-card="${id}"]`);
}

export async function sheetOf(page: Page, uuid: string) {
  const id = await page.evaluate(async (uuid) => {
    const { sheet } = fromUuidSync(uuid);
    await sheet.render({ force: true });
    return sheet.element.id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

export const close = closeCovered;

export async function palette(page: Page, name: string) {
  const { x, y } = await tokenPoint(page, name);
  await page.mouse.click(x, y, { button: "right" });
  await page.locator('#token-hud [data-action="togglePalette"]').click();
  return page.locator("#token-hud");
}

export async function closePalette(page: Page, name: string) {
  const { x, y } = await tokenPoint(page, name);
  await page.mouse.click(x, y, { button: "right" });
}

/** Fills in the open form that gives a condition, and submits it. */
export async function giveByForm(page: Page, choices: Record<string, string>) {
  const form = page.locator(".ultenor-condition-form");
  for (const [name, value] of Object.entries(choices)) await form.locator(`[name="${name}"]`).selectOption(value);
  await form.locator('button[type="submit"]').click();
  return form;
}

export async function advance(table: Table, gm: Page, seconds: number) {
  await gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
  await table.settle();
}
