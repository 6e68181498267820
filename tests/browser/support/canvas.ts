import { expect, type Page } from "@playwright/test";

/** In Foundry the board is itself the canvas. */
export const BOARD = "canvas#board, #board canvas";

// Each helper takes the token's name and, for tokens that share one, its index in the scene's order.

const stateOf = (page: Page, name: string, index: number) =>
  page.evaluate(
    ([name, index]) => {
      const token = canvas.ready && canvas.tokens.placeables.filter((token) => token.name === name)[index];
      if (!token?.isVisible) return null;
      const { controlled, isTargeted, document } = token;
      const sheetOpen = token.actor?.sheet?.rendered ?? false;
      return { id: token.id, x: document.x, y: document.y, controlled, isTargeted, sheetOpen };
    },
    [name, index] as const,
  );

/** Where a token's centre is in the window. If something covers it there, the view is first panned to a clear spot. */
export async function tokenPoint(page: Page, name: string, index = 0) {
  const message = `token ${index} named "${name}" is visible on the canvas`;
  await expect.poll(() => stateOf(page, name, index), { message }).not.toBeNull();
  const { id } = await stateOf(page, name, index);
  return page.evaluate(
    ([id, board]) => {
      const { center } = canvas.tokens.get(id);
      const view = document.querySelector(board);
      const spots = [];
      for (let x = 20; x < innerWidth; x += 40) for (let y = 20; y < innerHeight; y += 40) spots.push({ x, y });
      const isClear = ({ x, y }) => document.elementFromPoint(x, y) === view;
      const now = canvas.clientCoordinatesFromCanvas(center);
      if (isClear(now)) return now;

      const distance = ({ x, y }) => Math.hypot(x - now.x, y - now.y);
      for (const spot of spots.filter(isClear).sort((a, b) => distance(a) - distance(b))) {
        const under = canvas.canvasCoordinatesFromClient(spot);
        const { pivot } = canvas.stage;
        canvas.pan({ x: pivot.x + center.x - under.x, y: pivot.y + center.y - under.y });
        const moved = canvas.clientCoordinatesFromCanvas(center);
        if (isClear(moved)) return moved;
      }
      throw new Error("Windows cover every place that the token can be panned to.");
    },
    [id, BOARD],
  );
}

async function expectState(page: Page, name: string, index: number, state: Record<string, boolean>) {
  await expect.poll(() => stateOf(page, name, index), { message: `token "${name}"` }).toMatchObject(state);
}

/** Clicks a token that the user owns, which becomes the only one selected. */
export async function selectToken(page: Page, name: string, index = 0) {
  const { x, y } = await tokenPoint(page, name, index);
  await page.mouse.click(x, y);
  await expectState(page, name, index, { controlled: true });
}

/** Points at a token and presses T, so that it is the only target. */
export async function targetToken(page: Page, name: string, index = 0) {
  const { x, y } = await tokenPoint(page, name, index);
  await page.mouse.move(x, y);
  // A text field with the focus would take the key.
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  // T toggles.
  if ((await stateOf(page, name, index)).isTargeted) await page.keyboard.press("t");
  await page.keyboard.press("t");
  await expectState(page, name, index, { isTargeted: true });
}

/**
 * Drags a token by `dx` and `dy` pixels of the scene, give or take one of the screen. Waits for it to move, unless
 * `refused` says that it shouldn't.
 */
export async function dragToken(page: Page, name: string, { dx = 0, dy = 0, refused = false }, index = 0) {
  const point = await tokenPoint(page, name, index);
  const before = await stateOf(page, name, index);
  const scale = await page.evaluate(() => canvas.stage.scale.x);
  const [x, y] = [Math.round(point.x), Math.round(point.y)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Far enough to count as a drag, however short the move.
  await page.mouse.move(x + 10, y);
  await page.mouse.move(x + dx * scale, y + dy * scale);
  await page.mouse.up();
  if (refused) return;
  const message = `token "${name}" moves`;
  await expect.poll(() => stateOf(page, name, index), { message }).not.toMatchObject({ x: before.x, y: before.y });
}

/** Double-clicks a token, and answers with its actor's sheet. */
export async function openTokenSheet(page: Page, name: string, index = 0) {
  const { x, y } = await tokenPoint(page, name, index);
  await page.mouse.dblclick(x, y);
  await expectState(page, name, index, { sheetOpen: true });
  const { id } = await stateOf(page, name, index);
  const sheetId = await page.evaluate((id) => canvas.tokens.get(id).actor.sheet.element.id, id);
  return page.locator(`[id="${sheetId}"]`);
}
