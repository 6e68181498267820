import { expect, type Page } from "@playwright/test";
import { scriptDice } from "../support/dice.ts";
import { demoScene, screenPoint } from "../support/table-setup.ts";

/** Joins with reduced motion, since a drift's frames are slow where WebGL is done in software. */
export async function joinStill(table, seat: string, options = {}): Promise<Page> {
  const page = await table.join(seat, options);
  await page.emulateMedia({ reducedMotion: "reduce" });
  return page;
}

export const hint = (page: Page) => page.locator(".ultenor-placing");
export const hintStatus = (page: Page) => hint(page).getByRole("status");

/** The scatter die's arrow, the three dice of its direction, and the 2d6. */
export const arrow = (way: "south" | "east", a: number, b: number) => [
  1,
  ...(way === "east" ? [5, 4, 1] : [1, 1, 1]),
  a,
  b,
];
export const HIT = [6];

/** Scripts these faces in place of any that are left, and then as many threes as wounds could want. */
export async function nextDice(page: Page, ...faces: number[]) {
  await page.evaluate(() => globalThis.scriptedFaces?.splice(0));
  await scriptDice(page, [...faces, ...Array(200).fill(3)]);
}

export async function pointAt(page: Page, x: number, y: number) {
  const point = await screenPoint(page, { x, y });
  await page.mouse.move(point.x, point.y);
}

export async function clickAt(page: Page, x: number, y: number, button: "left" | "right" = "left") {
  const point = await screenPoint(page, { x, y });
  await page.mouse.click(point.x, point.y, { button });
}

/** Clicks a weapon on the sheet of the user's character, and leaves the sheet open. */
export async function clickWeapon(page: Page, slug: string, { dialog = false } = {}) {
  const id = await page.evaluate(async (slug) => {
    const { sheet, items } = game.user.character;
    await sheet.render({ force: true });
    return items.find(({ system }) => system.slug === slug).id;
  }, slug);
  const name = page.locator(`.ultenor-sheet [data-list="weapon"] [data-item-id="${id}"] .ultenor-row-name`).first();
  await name.click({ modifiers: dialog ? ["Shift"] : [] });
}

export const closeSheet = (page: Page) => page.evaluate(async () => void (await game.user.character.sheet.close()));

export const pressTool = (page: Page, name: string) => page.locator(`[data-tool="ultenor-${name}"]`).click();

/** Fills in the open dialog, in the order given, and waits until the template is in the hand. */
export async function beginFromDialog(page: Page, fields: Record<string, string | boolean> = {}) {
  const dialog = page.locator(".ultenor-dialog");
  for (const [name, value] of Object.entries(fields)) {
    const field = dialog.locator(`[name="${name}"]`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await dialog.locator('button[type="submit"]').click();
  await expect(dialog).toHaveCount(0);
  await expect(hint(page)).toBeVisible();
}

export async function takeTemplate(page: Page, fields: Record<string, string | boolean>) {
  await pressTool(page, "template");
  await beginFromDialog(page, fields);
}

export const targets = (page: Page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name).sort());

/** Which of the templates' own drawings are on this page's table: "preview", "landing", "trail" and "lying". */
export const drawings = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    canvas.controls.children.flatMap(({ name }) => /^ultenor\.(preview|landing|trail|lying)$/.exec(name)?.[1] ?? []),
  );

/** Each victim's name and final damage, in the order of the names. */
export const victimsOn = async (card) =>
  (
    await card
      .locator(".ultenor-victim")
      .evaluateAll((rows) =>
        rows.map((row) => `${row.querySelector("b").textContent} ${row.querySelector(".ultenor-value").textContent}`),
      )
  ).sort();

/** The stored Regions, each as the bounds in cm of its polygons. */
export function storedRegions(table) {
  const { regions = [], grid } = demoScene(table);
  return regions.map(({ shapes }) => {
    const points = shapes.flatMap(({ points }) => points).map((value) => (value * grid.distance) / grid.size);
    const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });
}

/** Matches bounds to within half a centimetre: the mouse lands on whole pixels of the screen. */
export const about = (left: number, top: number, right: number, bottom: number) =>
  Object.fromEntries(Object.entries({ left, top, right, bottom }).map(([side, cm]) => [side, expect.closeTo(cm, 0)]));
