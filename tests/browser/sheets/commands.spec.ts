import type { Page } from "@playwright/test";
import { effect } from "../../../module/rules/wounds/facts.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { closeIn, UUID } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { chatMessages, closeWindow, notifications, tracker } from "../support/ui.ts";
import {
  ANFALOR,
  figure,
  give,
  itemSheet,
  moveWindow,
  openActor,
  row,
  showPage,
  storedItem,
  type,
  wound,
} from "./helpers.ts";

const dialog = (page: Page) => page.locator(".ultenor-dialog");

async function closeDialog(page: Page) {
  await closeWindow(dialog(page));
  await expect(dialog(page)).toHaveCount(0);
}

test("a click rolls, a modified click asks first, and a hotbar macro outlives a renaming", async ({ table }) => {
  const gm = await table.join("gm");
  const combat = tracker(gm);
  await combat.create();
  await selectToken(gm, "Anfalor");
  await combat.addSelectedTokens();
  await combat.begin();
  await targetToken(gm, "Goblin");
  await closeIn(gm, UUID.anfalor);
  const sheet = await openActor(gm, ANFALOR);
  await moveWindow(sheet, 100);
  await expect(figure(sheet, "actions")).toHaveText("0/5");

  const sword = sheet.getByRole("button", { name: "Attack: Longsword" });
  await sword.click({ modifiers: ["Shift"] });
  await closeDialog(gm);
  await sheet.getByRole("button", { name: "Set up a test of Vigor" }).click();
  await closeDialog(gm);
  await expect(chatMessages(gm)).toHaveCount(0);

  await scriptDice(gm, [4, 5]);
  await sheet.getByRole("button", { name: "Test Força 9" }).click();
  await expect(chatMessages(gm)).toContainText(["Força"]);
  await showPage(sheet, "skills");
  await scriptDice(gm, [4, 5]);
  await sheet.getByRole("button", { name: "Test Unarmed Combat" }).click();
  await expect(chatMessages(gm).nth(1)).toContainText("Unarmed Combat");
  expect(await unrolledDice(gm)).toEqual([]);

  await showPage(sheet, "combat");
  await row(sheet, "Longsword").locator(".ultenor-wear").dragTo(gm.locator('#hotbar [data-slot="1"]'));
  await sheet.getByRole("button", { name: "Open Longsword" }).click();
  await type(itemSheet(gm).locator('[name="name"]'), "Oathkeeper");
  await closeWindow(itemSheet(gm));
  expect(await gm.evaluate(() => game.macros.map(({ command }) => /Longsword/.test(command)))).toEqual([false]);

  // The goblin never defends, and both blows miss it, so neither rolls more than two dice.
  const [used] = (await figure(sheet, "actions").innerText()).split("/").map(Number);
  await give(gm, [{ type: "trait", name: "Clumsy", system: { modifiers: [{ target: "attack", amount: -20 }] } }]);
  await scriptDice(gm, [2, 2]);
  await sheet.getByRole("button", { name: "Attack: Unarmed blow" }).click();
  await expect(figure(sheet, "actions")).toHaveText(`${used + 1}/5`);
  await scriptDice(gm, [5, 5]);
  await gm.locator('#hotbar [data-slot="1"]').click();
  await expect(chatMessages(gm).last()).toContainText("Oathkeeper");
  await expect(figure(sheet, "actions")).toHaveText(`${used + 2}/5`);
});

test("the sheet's commands stand a model up, recover its weapon, and heal and remove its wounds", async ({ table }) => {
  const gm = await table.join("gm");
  const sword = await storedItem(gm, "espada-longa");
  await give(gm, [
    wound("rightArm", "injuriado", [
      effect("condition", 0, { subject: "prone", lasts: "untilStanding" }),
      effect("drop", 0, { part: "hand", side: "right", items: [sword._id], lasts: "untilEnded" }),
      effect("lodged", 0, { subject: "optional", lasts: "untilEnded" }),
    ]),
  ]);
  await targetToken(gm, "Orc");
  const sheet = await openActor(gm, ANFALOR);
  const command = (name: string) => sheet.getByRole("button", { name, exact: true });

  const problem = await row(sheet, "Longsword").locator(".ultenor-problem p").innerText();
  await command("Attack: Longsword").click();
  await expect(notifications(gm, "warning")).toContainText(problem.trim());
  await command("Stand up").click();
  await expect(sheet.locator('[data-status="prone"]')).toHaveCount(0);
  await command("Pick up").click();
  await expect(sheet.locator(".ultenor-problem")).toHaveCount(0);

  await showPage(sheet, "wounds");
  for (const name of ["Apply damage", "Add a condition", "Ask for a test", "Edit"]) {
    await command(name).click();
    await closeDialog(gm);
  }
  await command("The weapon sticks").click();
  await expect(command("Pull the weapon out")).toBeVisible();
  await command("The weapon doesn't stick").click();
  await expect(command("Pull the weapon out")).toHaveCount(0);

  await sheet.locator(".ultenor-fact-head button").click();
  await itemSheet(gm).getByRole("button", { name: "Heal" }).click();
  await expect(sheet.locator(".ultenor-status")).toHaveText("Unharmed");
  await itemSheet(gm).getByRole("button", { name: "Remove" }).click();
  await expect(sheet.locator(".ultenor-fact")).toHaveCount(0);

  await give(gm, [wound("head", "morte")]);
  await command("Confirm the death").click();
  await expect(sheet.locator('[data-status="dead"]')).toBeVisible();
  await command("Revive").click();
  await expect(sheet.locator(".ultenor-status")).toHaveText("Unharmed");
});
