import { expect, FIXTURE_SYSTEM, type Table, test } from "../support/test.ts";
import { answerDialog, closeWindow, entry, notifications, openSheet, openTab } from "../support/ui.ts";

test.use({ system: FIXTURE_SYSTEM });

async function openHero(table: Table, seat: "gm" | "player") {
  const page = await table.join(seat);
  await page.evaluate(() => import("/systems/fixture/ui/sheet.mjs"));
  return { page, sheet: await openSheet(page, "actors", "Anfalor") };
}

test("a sheet saves typed values, and follows its actor on every client", async ({ table }) => {
  const gm = await openHero(table, "gm");
  const { page, sheet } = await openHero(table, "player");
  await expect(sheet).toHaveClass("application sheet hero");

  await sheet.getByLabel("Health").fill("7");
  await page.keyboard.press("Tab");
  await expect(gm.sheet.getByLabel("Health")).toHaveValue("7");
  await expect(sheet.getByLabel("Health")).toHaveAttribute("value", "7");
  await expect(sheet.getByLabel("Hand")).toBeFocused();

  await sheet.getByRole("button", { name: "Edit text" }).click();
  await page.keyboard.type("Brave");
  await page.keyboard.press("Tab");
  await expect(gm.sheet.locator("prose-mirror")).toHaveText("Brave");

  await sheet.getByAltText("Portrait").click();
  await page.getByLabel("Image path").fill("icons/svg/skull.svg");
  await page.keyboard.press("Enter");
  await expect(gm.sheet.getByAltText("Portrait")).toHaveAttribute("src", "icons/svg/skull.svg");

  await sheet.getByRole("button", { name: "More controls" }).click();
  await sheet.getByRole("button", { name: "Heal" }).click();
  await expect(gm.sheet.getByLabel("Health")).toHaveValue("20");

  table.expectError(/name: may not be a blank/);
  await sheet.getByLabel("Name").fill("");
  await page.keyboard.press("Tab");
  await expect(notifications(page, "error")).toContainText("name");

  await gm.page.evaluate(() =>
    game.actors.getName("Anfalor").update({ name: "Retired", "ownership.userPlayer000001": 2 }),
  );
  await expect(sheet.getByRole("button", { name: "Rest" })).toBeDisabled();
  await expect(sheet.locator(".window-title")).toHaveText("Hero: Retired");
  await closeWindow(sheet);
  await expect(sheet).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(game.user.character.apps))).toEqual([]);
});

test("items are dropped and sorted, and a redraw keeps the tab and the scroll", async ({ table }) => {
  const { page, sheet } = await openHero(table, "gm");
  await page.evaluate(() => Item.create({ name: "Rope", type: "tool" }));
  const rows = sheet.locator("li.draggable");
  await entry(await openTab(page, "items"), "Rope").dragTo(sheet.locator("ol"));
  await expect(rows).toHaveText(["Knife", "Rope"]);
  await rows.first().dragTo(rows.last());
  await expect(rows).toHaveText(["Rope", "Knife"]);

  await sheet.getByText("gear").click();
  const addItems = () =>
    page.evaluate(async () => {
      const items = Array.from({ length: 20 }, () => ({ name: "Nail", type: "tool" }));
      await game.actors.getName("Anfalor").createEmbeddedDocuments("Item", items);
    });
  await addItems();
  await expect(rows).toHaveCount(22);
  await sheet.locator("ol").evaluate((list) => (list.scrollTop = 120));
  await addItems();
  await expect(rows).toHaveCount(42);
  await expect(sheet.locator(".tab.active")).toHaveAttribute("data-tab", "gear");
  await expect(sheet.locator("ol")).toHaveJSProperty("scrollTop", 120);
});

test("a window moves and resizes, and its tooltips answer only to the pointer", async ({ table }) => {
  const { page, sheet } = await openHero(table, "gm");
  const before = await sheet.boundingBox();
  const drag = async (selector: string, dx: number, dy: number) => {
    const { x, y, width, height } = await sheet.locator(selector).boundingBox();
    await page.mouse.move(x + width - 3, y + height - 3);
    await page.mouse.down();
    await page.mouse.move(x + width - 3 + dx, y + height - 3 + dy);
    await page.mouse.up();
  };
  await drag(".window-title", -100, 30);
  await drag(".window-resize-handle", 50, -60);
  expect(await sheet.boundingBox()).toEqual({ x: before.x - 100, y: before.y + 30, width: 470, height: 420 });

  await page.clock.install();
  await sheet.getByRole("button", { name: "Rest" }).focus();
  await page.clock.runFor(1000);
  await expect(page.locator("#tooltip")).toBeHidden();
  await sheet.getByRole("button", { name: "Rest" }).hover();
  await expect(page.locator("#tooltip")).toHaveText("<b>Heal</b>");
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("dialogs resolve to their answer, or to null when dismissed", async ({ table }) => {
  const page = await table.join("gm");
  const ask = (method: string, options: object = {}) =>
    page.evaluate(([method, options]) => foundry.applications.api.DialogV2[method](options), [method, options]);

  const content = `<input name="a.b" type="number" value="3"><input name="blank" type="number">
    <input name="on" type="checkbox" checked><input name="off" disabled>
    <input name="pick" type="radio" value="x"><input name="pick" type="radio" value="y" checked>`;
  const [data] = await Promise.all([ask("input", { content }), answerDialog(page, "ok")]);
  expect(data).toEqual({ "a.b": 3, blank: null, on: true, pick: "y" });
  expect((await Promise.all([ask("confirm"), answerDialog(page, "no")]))[0]).toBe(false);
  const buttons = [{ action: "flee", label: "Flee" }];
  expect((await Promise.all([ask("wait", { buttons }), answerDialog(page, "flee")]))[0]).toBe("flee");
  const dismissed = ask("prompt", { modal: true });
  await page.getByRole("button", { name: "Confirm" }).press("Escape");
  expect(await dismissed).toBeNull();
});
