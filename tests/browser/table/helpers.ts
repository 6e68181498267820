import type { Page } from "@playwright/test";
import { randomID } from "../../../sandbox/shared/ids.ts";
import { demoActor, screenPoint } from "../support/table-setup.ts";
import type { Table } from "../support/table.ts";

export const readout = (page: Page) => page.locator(".ultenor-readout");

export const fact = (page: Page, topic: string) => readout(page).locator(`[data-topic="${topic}"]`);

/** Moves the mouse to a point of the table, in cm. */
export async function pointAt(page: Page, x: number, y: number) {
  const point = await screenPoint(page, { x, y });
  await page.mouse.move(point.x, point.y);
}

export async function clickAt(page: Page, x: number, y: number) {
  await pointAt(page, x, y);
  await page.mouse.down();
  await page.mouse.up();
}

export const frames = (page: Page, count = 3) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Puts a bow in an actor's hands, before anyone joins. */
export function giveBow(table: Table, slug: string, range: number) {
  const system = { range, hands: 2, equipped: true };
  demoActor(table, slug).items.push({ _id: randomID(), type: "weapon", name: "<b>Bow</b>", system });
}

/** The words of the rings that are drawn, and how far from their centre they sit, in cm. */
export const ringLabels = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(
      canvas.controls.children
        .flatMap(({ children }) => children)
        .filter(({ children }) => children[1] instanceof PIXI.Text)
        .map(({ x, y, children }) => [
          children[1].text,
          Number((Math.hypot(x, y) / canvas.dimensions.distancePixels).toFixed(2)),
        ]),
    ),
  );

/** How wide a token's artwork is drawn, and how wide the area that takes clicks is, in cm. */
export const drawnSize = (page: Page, id: string) =>
  page.evaluate((id) => {
    const { mesh, hitArea } = (canvas.ready && canvas.tokens.get(id)) || {};
    const inCm = (pixels) => Number((pixels / canvas.dimensions.distancePixels).toFixed(2));
    return hitArea && [inCm(mesh.width), inCm(2 * hitArea.radius)];
  }, id);

export const tool = (page: Page, name: string) => page.locator(`#scene-controls [data-tool="ultenor-${name}"]`);

/** Every write but the one with which a GM stamps a new world. */
export const tableWrites = (table: Table) =>
  table.writes.filter(({ data }) => data[0]?.key !== "ultenor.formatVersion");
