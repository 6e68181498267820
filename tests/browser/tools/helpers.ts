import type { Locator, Page } from "@playwright/test";
import { expectStanding } from "../support/cards.ts";
import { expect } from "../support/test.ts";
import { closeWindow, tracker } from "../support/ui.ts";

export const form = (page: Page) => page.locator("form.ultenor-dialog");

export async function fill(page: Page, values: Record<string, string | number | boolean>) {
  for (const [name, value] of Object.entries(values)) {
    const field = form(page).locator(`[name="${name}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(String(value));
    else await field.fill(String(value));
  }
}

export const submit = (page: Page) => form(page).locator('button[type="submit"]').click();

export async function closeForm(page: Page) {
  await closeWindow(form(page));
  await expect(form(page)).toHaveCount(0);
}

export const openTool = (gm: Page, tool: string) => gm.locator(`[data-tool="ultenor-${tool}"]`).press("Enter");

/** The first card that an act posts. The clock's news, which may still be on its way, is passed over. */
export async function cardOf(page: Page, act: () => Promise<unknown>): Promise<Locator> {
  const before = await page.evaluate(() => game.messages.map(({ id }) => id));
  await act();
  const found = await page.waitForFunction(
    (before) =>
      game.messages.find(({ id, type, system }) => type === "card" && system.kind !== "news" && !before.includes(id))
        ?.id,
    before,
    { polling: 20 },
  );
  const id = await found.jsonValue();
  return page.locator(`#chat .chat-log [data-card="${id}"]`);
}

export async function applied(page: Page, act: () => Promise<unknown>): Promise<Locator> {
  const card = await cardOf(page, act);
  await expectStanding(card, "applied");
  return card;
}

/** Fills in the open dialog, submits it, and gives its card. */
export const complete = (page: Page, values: Parameters<typeof fill>[1] = {}) =>
  cardOf(page, async () => {
    await fill(page, values);
    await submit(page);
    await expect(form(page)).toHaveCount(0);
  });

/** Uses one of the GM's tools, and waits until its card is applied. */
export async function useTool(gm: Page, tool: "harm" | "condition" | "pass", values: Parameters<typeof fill>[1]) {
  await openTool(gm, tool);
  const card = await complete(gm, values);
  await expectStanding(card, "applied");
  return card;
}

export const hurt = (gm: Page, uuid: string, type: string, location: string | null, amount: number) =>
  applied(gm, () =>
    gm.evaluate(([uuid, damage]) => void game.ultenor.applyDamage(fromUuidSync(uuid), damage), [
      uuid,
      { type, location, amount, armour: false },
    ] as const),
  );

/** Opens any actor's sheet, clear of the tools and the sidebar. */
export async function sheetOf(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => {
    const sheet = await fromUuidSync(uuid).sheet.render({ force: true });
    sheet.setPosition({ left: 110, top: 0 });
    return sheet.element.id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

export const command = (sheet: Locator, action: string) => sheet.locator(`[data-action="${action}"]:visible`).first();

export const level = (sheet: Locator) => sheet.locator(".ultenor-status .ultenor-level");

export const chip = (sheet: Locator, status: string) => sheet.locator(`.ultenor-status [data-status="${status}"]`);

/** The statuses that have an effect, and so an icon on the token. */
export const expectIcons = (page: Page, uuid: string, statuses: string[]) =>
  expect
    .poll(() =>
      page.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .effects.contents.flatMap((e) => [...e.statuses])
            .sort(),
        uuid,
      ),
    )
    .toEqual(statuses);

export const expectTime = (page: Page, time: number) =>
  expect.poll(() => page.evaluate(() => game.time.worldTime)).toBe(time);

/** Moves the clock as a calendar module does. */
export const advance = (gm: Page, seconds: number) => gm.evaluate((seconds) => game.time.advance(seconds), seconds);

export const countCards = (page: Page, kind: string): Promise<number> =>
  page.evaluate((kind) => game.messages.filter(({ system }) => system.kind === kind).length, kind);

/** Makes a combat of the first token of each name. */
export async function combatOf(gm: Page, ...names: string[]) {
  const combat = tracker(gm);
  await combat.create();
  await gm.evaluate((names) => {
    for (const [index, name] of names.entries()) {
      canvas.tokens.placeables.find((token) => token.name === name).control({ releaseOthers: index === 0 });
    }
  }, names);
  await combat.addSelectedTokens();
  await gm.evaluate(() => void canvas.tokens.releaseAll());
  return combat;
}
