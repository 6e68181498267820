import { selectToken, tokenPoint } from "../support/canvas.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { closeWindow, notifications } from "../support/ui.ts";
import { clickAt, drawnSize, pointAt, readout, ringLabels, tableWrites, tool } from "./helpers.ts";

const PAIR = [
  { actor: "anfalor", x: 20, y: 15 },
  { actor: "orc", x: 30, y: 15 },
];

const notice = (page) => page.locator(".ultenor-conversion");

async function measurePair(page) {
  await selectToken(page, "Anfalor");
  const { x, y } = await tokenPoint(page, "Orc");
  await page.mouse.move(x, y);
}

test("a scene in feet gets one notice, is not measured, and converts with its heights", async ({ table }) => {
  const [, orc] = layOut(table, { tokens: [PAIR[0], { ...PAIR[1], elevation: 20 }] });
  Object.assign(demoScene(table).grid, { type: 1, distance: 5, units: "ft" });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await expect(notifications(player, "warning")).toHaveText([/“Demo” is measured in “ft”/]);
  await expect(notice(player)).toHaveCount(0);
  await measurePair(player);
  await expect(readout(player)).toContainText("is measured in “ft”");
  expect(await ringLabels(player)).toEqual({});
  expect(tableWrites(table)).toEqual([]);

  await gm.evaluate(() => canvas.scene.view().then(() => null));
  await expect(notice(gm)).toHaveCount(1);
  await expect(notice(gm)).toContainText("2.5 cm to each square");
  await notice(gm).getByRole("button", { name: "Convert the scene" }).click();
  await expect(notice(gm)).toHaveCount(0);
  await table.settle();
  expect(demoScene(table).grid).toEqual({ type: 0, size: 100, distance: 2.5, units: "cm" });
  expect(orc.elevation).toBe(10);
  await measurePair(player);
  await expect(readout(player).locator("strong").first()).toHaveText("12.5 cm");
});

test("inches, metres, a grid and no scale each convert, and a new scene needs nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const view = (grid) =>
    gm.evaluate(async (grid) => {
      await (await Scene.create({ name: "<i>Map</i>", width: 600, height: 400, ...(grid && { grid }) })).view();
    }, grid);
  for (const [grid, words, distance] of [
    [{ type: 0, distance: 2, units: "in" }, "“<i>Map</i>” is measured in “in”", 5.08],
    [{ type: 1, distance: 1.5, units: "m" }, "is measured in “m”", 2.5],
    [{ type: 1, distance: 4, units: "cm" }, "has a grid", 4],
    [{ type: 0, distance: 1, units: "" }, "has no scale", 2.5],
  ] as const) {
    await view(grid);
    await expect(notice(gm)).toContainText(words);
    await notice(gm).locator('[type="submit"]').click();
    await expect(notice(gm)).toHaveCount(0);
    expect(table.world.scenes.at(-1).grid).toMatchObject({ type: 0, distance, units: "cm" });
  }

  // A notice goes away with its scene.
  await view({ units: "ft" });
  await expect(notice(gm)).toHaveCount(1);
  await view(null);
  await expect(notice(gm)).toHaveCount(0);
  expect(table.world.scenes.at(-1).grid).toMatchObject({ type: 0, distance: 2.5, units: "cm" });
});

test("a GM sets the scale by two clicks and a length, and the bases follow", async ({ table }) => {
  const [anfalor] = layOut(table, { tokens: PAIR });
  const gm = await table.join("gm", { lang: "pt-BR" });
  const form = gm.locator(".ultenor-scale");

  await tool(gm, "scale").click();
  await clickAt(gm, 10, 25);
  await gm.keyboard.press("Escape");
  await clickAt(gm, 20, 15);
  await expect.poll(() => gm.evaluate(() => canvas.tokens.controlled.length)).toBe(1);
  await expect(form).toHaveCount(0);

  await tool(gm, "scale").click();
  await clickAt(gm, 10, 25);
  await clickAt(gm, 10, 25);
  await expect(notifications(gm, "warning")).toHaveText([/Clique na outra ponta/]);
  await clickAt(gm, 40, 25);
  const length = form.locator('[name="length"]');
  await expect(length).toHaveValue("30");
  await length.fill("0");
  await length.press("Enter");
  await expect(form.locator(".ultenor-problem")).toContainText("0,1");
  await closeWindow(form);
  expect(tableWrites(table)).toEqual([]);

  await tool(gm, "scale").click();
  await clickAt(gm, 10, 25);
  await clickAt(gm, 40, 25);
  await length.fill("96,6");
  await expect(form).toContainText("161 × 112,7 cm");
  await length.press("Enter");
  await expect.poll(() => anfalor.width).toBe(0.5);
  expect(demoScene(table).grid.distance).toBeCloseTo(8.05, 3);
  await expect.poll(() => drawnSize(gm, anfalor._id)).toEqual([2.5, 2.5]);
  await clickAt(gm, 64.4, 48.3);
  await pointAt(gm, 96.6, 48.3);
  await expect(readout(gm).locator("strong").first()).toHaveText("29,7 cm");
});
