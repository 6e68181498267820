import { expect, test } from "../support/test.ts";
import { answerDialog, closeWindow, entry, notifications, openCompendium, openTab } from "../support/ui.ts";
import {
  ANFALOR,
  ANPHAR,
  BATTERED,
  field,
  figure,
  give,
  itemSheet,
  moveWindow,
  namesIn,
  openActor,
  row,
  showPage,
  stored,
  storedItem,
  type,
} from "./helpers.ts";

test("items of each type are created, edited, equipped and deleted", async ({ table }) => {
  const player = await table.join("player");
  const sheet = await openActor(player, ANFALOR);
  const item = itemSheet(player);
  const create = async (label: string, name: string) => {
    await sheet.getByRole("button", { name: label }).click();
    await type(item.locator('[name="name"]'), name);
  };

  await create("Add a weapon", "Flail");
  await type(field(item, "damage"), "7");
  await field(item, "type").selectOption("bludgeoning");
  await field(item, "skill").selectOption({ label: "Armed Combat (Slashing)" });
  await closeWindow(item);
  await expect(figure(row(sheet, "Flail"), "damage")).toHaveText("16");
  await expect(row(sheet, "Flail").locator('[aria-pressed="true"], .ultenor-problem')).toHaveCount(0);
  await sheet.getByRole("button", { name: "Hold in the primary hand: Flail" }).click();
  await expect(row(sheet, "Flail").locator('[aria-pressed="true"]')).toHaveCount(1);
  await expect(row(sheet, "Longsword").locator('[aria-pressed="true"]')).toHaveCount(0);

  await create("Add armour", "Helm");
  await type(field(item, "locations.head.rd"), "8");
  await closeWindow(item);
  await sheet.getByRole("button", { name: "Equip Helm" }).click();
  await expect(figure(sheet, "rd-head")).toHaveText("8");

  await showPage(sheet, "traits");
  await create("Add a trait", "Lame");
  for (const count of [1, 2]) {
    await item.getByRole("button", { name: "Add a modifier" }).click();
    await expect(item.locator(".ultenor-modifier")).toHaveCount(count);
  }
  await field(item, "modifiers.1.target").selectOption("taxa");
  await type(field(item, "modifiers.1.amount"), "−2");
  await item.getByRole("button", { name: "Remove this modifier" }).first().click();
  await expect(row(sheet, "Lame", "trait").locator(".ultenor-chip")).toHaveText(["Taxa −2"]);
  await closeWindow(item);
  await expect(figure(sheet, "taxa")).toHaveText("13");

  await showPage(sheet, "gear");
  await create("Add gear", "Rope");
  await closeWindow(item);
  await type(sheet.getByLabel("Quantity: Rope"), "4");
  await sheet.getByRole("button", { name: "Delete Rope" }).click();
  await answerDialog(player, "no");
  await table.settle();
  expect((await storedItem(player, "Rope")).system.quantity).toBe(4);
  await sheet.getByRole("button", { name: "Delete Rope" }).click();
  await answerDialog(player, "yes");
  await expect(row(sheet, "Rope", "gear")).toHaveCount(0);
});

test("an item dropped on its own sheet is sorted, and one from elsewhere is copied", async ({ table }) => {
  const gm = await table.join("gm");
  const [skills, pack] = [await openCompendium(gm, "ultenor.skills"), await openCompendium(gm, "ultenor.weapons")];
  await Promise.all([moveWindow(skills, 0), moveWindow(pack, 0)]);
  const sheet = await openActor(gm, ANFALOR);
  await moveWindow(sheet, 440);
  const drop = (from) => from.dragTo(sheet.locator(".ultenor-tiles"));

  expect(await storedItem(gm, "combate-armado-perfuracao")).toBeUndefined();
  await drop(entry(pack, "Dagger"));
  await expect(row(sheet, "Dagger")).toContainText("Armed Combat (Piercing)");
  await drop(entry(pack, "Shortsword"));
  await expect.poll(() => namesIn(sheet, "weapon")).toEqual(["Longsword", "Dagger", "Shortsword"]);
  const { items } = await stored(gm);
  expect(items.filter(({ system }) => system.slug === "combate-armado-perfuracao")).toHaveLength(1);

  const grip = sheet.getByRole("button", { name: "Move Shortsword" });
  await grip.dragTo(row(sheet, "Longsword"));
  await expect.poll(() => namesIn(sheet, "weapon")).toEqual(["Shortsword", "Longsword", "Dagger"]);
  await grip.press("ArrowDown");
  await expect.poll(() => namesIn(sheet, "weapon")).toEqual(["Longsword", "Shortsword", "Dagger"]);
  await expect(grip).toBeFocused();
  await drop(grip);
  await table.settle();
  expect((await stored(gm)).items).toHaveLength(items.length);

  await closeWindow(pack);
  await drop(entry(skills, "Weapon Block"));
  await expect(notifications(gm, "warning")).toHaveText(/Anfalor already has the skill Weapon Block/);

  // A wound's row can't be dragged, but a link to it in a journal can.
  await give(gm, BATTERED.slice(0, 1), ANPHAR);
  const dataTransfer = await gm.evaluateHandle((id) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.actors.get(id).itemTypes.wound[0].toDragData()));
    return transfer;
  }, ANPHAR);
  await sheet.locator(".ultenor-tiles").dispatchEvent("drop", { dataTransfer });
  await expect(notifications(gm, "warning").filter({ hasText: "can't be copied" })).toHaveCount(1);
  expect((await stored(gm)).items).toHaveLength(items.length);

  const block = await storedItem(gm, "bloqueio-com-armas");
  await gm.evaluate(async (data) => void (await Item.create(data)), { ...block, name: "Parry" });
  await moveWindow(sheet, 0);
  await drop(entry(await openTab(gm, "items"), "Parry"));
  await expect.poll(async () => (await storedItem(gm, "Parry"))?.system.slug).toMatch(/^\w{16}$/);
});

test("the keyboard reaches the tabs, the niches and the tooltips", async ({ table }) => {
  const player = await table.join("player");
  const sheet = await openActor(player, ANFALOR);
  await sheet.locator('[name="name"]').press("Tab");
  await expect(figure(sheet, "defence")).toBeFocused();
  await expect(player.locator("#tooltip")).toHaveText(/Agilidade\s*8\s*Total\s*8/);

  await sheet.getByRole("tab", { name: "Combat" }).press("ArrowRight");
  await expect(sheet.getByRole("tab", { name: "Skills", selected: true })).toBeFocused();
  const palette = sheet.getByRole("slider", { name: "Rank in Armed Combat (Slashing)" });
  await palette.press("ArrowRight");
  await expect(palette).toHaveAttribute("aria-valuetext", "3 · Azul");
  await expect(palette).toBeFocused();
  for (const rank of ["5", "4"]) {
    await palette.locator('[data-rank="5"]').click();
    await expect(palette).toHaveAttribute("aria-valuenow", rank);
  }
  await expect(palette.locator(".ultenor-niche")).toHaveText(["1", "2", "3", "4", ""]);
  expect((await storedItem(player, "combate-armado-corte")).system.rank).toBe(4);
});
