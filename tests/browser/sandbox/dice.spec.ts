import type { Page } from "@playwright/test";
import { expect, FIXTURE_SYSTEM, scriptDice, test } from "../support/test.ts";
import { answerDialog, chatMessages, notifications, setSetting, typeInChat } from "../support/ui.ts";

test.use({ system: FIXTURE_SYSTEM });

const totals = (page: Page) => chatMessages(page).locator(".dice-total");
const shownFaces = (page: Page) => page.evaluate(() => game.dice3d.shown.map(({ faces }) => faces));

test("a typed roll and its 3D dice reach only those who may see them", async ({ table }) => {
  const gm = await table.join("gm", { diceSoNice: true });
  const player = await table.join("player", { diceSoNice: true });
  await scriptDice(player, [3, 4, 5]);
  await scriptDice(gm, [6]);
  await typeInChat(player, "/r 2d6 + @health # <b>Climb</b>");
  await expect(chatMessages(gm)).toContainText("<b>Climb</b>");
  await typeInChat(player, "/br 1d6");
  await expect(totals(gm)).toHaveCount(2);
  await typeInChat(gm, "/gmr 1d6");
  await expect(totals(gm)).toHaveText(["17", "5", "6"]);
  await expect(totals(player)).toHaveText(["17", "?", "?"]);
  expect(await shownFaces(gm)).toEqual([[3, 4], [5], [6]]);
  expect(await shownFaces(player)).toEqual([[3, 4]]);

  await typeInChat(player, "/r 2d6 + sword");
  await expect(notifications(player, "error")).toContainText('at "sword"');
});

test("showForRoll shares dice with the users that it names", async ({ table }) => {
  const gm = await table.join("gm", { diceSoNice: true });
  const player = await table.join("player", { diceSoNice: true });
  await scriptDice(gm, [1, 2, 3]);
  await gm.evaluate(async () => {
    const show = async (...audience) =>
      game.dice3d.showForRoll(await new Roll("1d6").evaluate(), game.user, ...audience);
    await show(false);
    await show(true, [game.userId]);
    await show(true, null, true);
  });
  await table.settle();
  expect([await shownFaces(gm), await shownFaces(player)]).toEqual([[[1], [2]], [[3]]]);

  await scriptDice(gm, [4]);
  const replaced = await gm.evaluate(async () => {
    const die = new foundry.dice.terms.Die({ results: [{ result: 6 }], options: { appearance: "red" } });
    Hooks.once("diceSoNiceRollStart", (_id, context) => (context.dsnRoll = Roll.fromTerms([die])));
    await game.dice3d.showForRoll(await new Roll("1d6").evaluate());
    return game.dice3d.shown.at(-1);
  });
  expect(replaced).toMatchObject({ faces: [6], appearances: ["red"] });
});

test("manual dice are asked for together, and again for each die that a modifier adds", async ({ table }) => {
  const player = await table.join("player");
  await player.evaluate(() => {
    CONFIG.Dice.terms.d = class LuckyDie extends foundry.dice.terms.Die {
      static MODIFIERS = { more: "more" };
      more = () => this.roll();
    };
  });
  await setSetting(player, "core.manualDice", true);
  await scriptDice(player, [2, 1]);
  await typeInChat(player, "/r 2d6more + (1d6)");
  const dice = player.locator(".roll-resolver input");
  await expect(dice).toHaveCount(3);
  await dice.nth(0).fill("7");
  await answerDialog(player, "ok");
  await expect(dice.nth(0)).toBeFocused();
  await dice.nth(0).fill("6");
  await dice.nth(2).fill("4");
  await answerDialog(player, "ok");
  await expect(dice).toHaveCount(1);
  await dice.fill("5");
  await dice.press("Enter");
  await totals(player).click();
  await expect(chatMessages(player).locator(".roll:visible")).toHaveText(["6", "2", "5", "4"]);

  await typeInChat(player, "/br 1d6");
  await expect(totals(player)).toHaveText(["17", "?"]);
});
