/** A user makes further edits before the server has answered the first. */
import { press, setUpDuel, sheetOf, stored as duellist } from "../duel/helpers.ts";
import { hasSent, holdLine, release } from "../support/line.ts";
import { expect, sandboxOnly, test } from "../support/test.ts";
import { answerDialog, notifications } from "../support/ui.ts";
import { ANFALOR, field, give, itemSheet, storedItem, type } from "./helpers.ts";

sandboxOnly("They hold back what a page sends on its socket.");

const modifier = (amount: number, target = "rolls") => ({ target, amount });

async function openTrait(table) {
  const player = await table.join("player");
  await give(player, [{ type: "trait", name: "Lame", system: { modifiers: [1, 2, 3].map((n) => modifier(n)) } }]);
  await player.evaluate((id) => void game.actors.get(id).items.getName("Lame").sheet.render(true), ANFALOR);
  const sheet = itemSheet(player);
  await expect(sheet).toBeVisible();
  await holdLine(player);
  const saved = async () => {
    await release(player);
    await table.settle();
    return storedItem(player, "Lame");
  };
  return { player, sheet, saved, remove: sheet.getByRole("button", { name: "Remove this modifier" }).first() };
}

test("each edit of a list is kept, and so is a change of mind", async ({ table }) => {
  const { sheet, saved, remove } = await openTrait(table);
  await field(sheet, "modifiers.1.target").selectOption("taxa");
  await type(field(sheet, "modifiers.2.amount"), "7");
  await sheet.getByRole("button", { name: "Add a modifier" }).click();
  await remove.click();
  for (const name of ["Halt", "Lame"]) await type(sheet.locator('[name="name"]'), name);
  expect((await saved()).system.modifiers).toEqual([modifier(2, "taxa"), modifier(7), modifier(0)]);
});

test("what is aimed at a row that has moved meanwhile hits no other", async ({ table }) => {
  const { player, sheet, saved, remove } = await openTrait(table);
  await remove.dblclick();
  await type(field(sheet, "modifiers.1.amount"), "9");
  expect((await saved()).system.modifiers).toEqual([modifier(2), modifier(3)]);
  await expect(notifications(player, "warning")).toContainText("this change was not saved");
  await expect(field(sheet, "modifiers.1.amount")).toHaveValue("3");
});

test("a duellist's weapons keep each edit", async ({ table }) => {
  const gm = await setUpDuel(table);
  await table.settle();
  await holdLine(gm);
  await press(gm, "Alrik", "addWeapon");
  await hasSent(gm);
  const sheet = await sheetOf(gm, "Alrik");
  await type(field(sheet, "weapons.0.attack"), "12");
  await sheet.locator('[data-weapon="0"] [data-action="hold"]').click();
  await sheet.locator('[data-weapon="1"] [data-action="removeWeapon"]').click();
  await release(gm);
  await answerDialog(gm, "yes");
  await table.settle();
  expect((await duellist(gm, "Alrik")).weapons).toMatchObject([
    { attack: 12, state: "stowed" },
    { slug: "duel-weapon" },
  ]);
});
