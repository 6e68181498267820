import type { Locator, Page } from "@playwright/test";
import { showPage } from "../sheets/helpers.ts";
import { configure, stepDice, stepValue, updateItem, UUID } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import * as ui from "../support/ui.ts";
import { cardOf, sheetOf } from "../tools/helpers.ts";

const last = (page: Page) => ui.chatMessages(page).last();
const total = (page: Page) => last(page).locator(".dice-total");
const prompt = (page: Page) => page.locator("dialog.ultenor-dialog");

const COLOURS = ["35, 122, 59", "133, 106, 0", "31, 95, 191", "180, 80, 5", "183, 28, 43"].map((rgb) => `rgb(${rgb})`);

/** Each die as its face, then the rank that its badge shows and the rank whose colour it has, if any. */
const looks = (dice: Locator) =>
  dice.evaluateAll(
    (dice, colours) =>
      dice.map((die) => {
        const badge = /\d/.exec(getComputedStyle(die, "::after").content)?.[0];
        const colour = colours.indexOf(getComputedStyle(die).backgroundColor) + 1;
        return [die.textContent.trim(), ...(badge || colour ? [badge, colour] : [])].join("/");
      }),
    COLOURS,
  );

async function swordSkill(page: Page, rank: number) {
  await updateItem(page, UUID.anfalor, "combate-armado-corte", { "system.rank": rank });
  const sheet = await sheetOf(page, UUID.anfalor);
  await showPage(sheet, "skills");
  return sheet.getByRole("button", { name: /^Test .*\(Slashing\)/ });
}

test("each rank is typed in chat or inlined, and its dice show its colour and number", async ({ table }) => {
  const player = await table.join("player", { diceSoNice: true });
  for (const [rank, faces, sum, shown] of [
    [0, [1, 6], "7", ["1", "6"]],
    [1, [1, 4, 2], "6", ["1", "4", "2/1/1"]],
    [2, [3, 5, 4], "9", ["3", "5", "4/2/2"]],
    [3, [6, 4, 6, 2], "18", ["6", "4", "6/3/3", "2/3/3"]],
    [4, [6, 6, 1, 2], "15", ["6", "6", "1/3/3", "2/4/4"]],
    [5, [2, 4, 5], "9", ["2", "4", "5/5/5"]],
  ] as const) {
    await scriptDice(player, [...faces]);
    await ui.typeInChat(player, `/r 2d6pal${rank}`);
    await expect(total(player)).toHaveText(sum);
    await total(player).click();
    expect(await looks(last(player).locator(".roll"))).toEqual(shown);
  }
  const thrown = await player.evaluate(() => game.dice3d.shown[4]);
  expect(thrown.faces).toEqual([6, 6, 1, 2]);
  expect(thrown.appearances.map((look) => look?.background)).toEqual([undefined, undefined, "#1f5fbf", "#b45005"]);

  for (const formula of ["2d6pal6", "2d6pal", "3d6pal2", "2d8pal1"]) {
    await player.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.5));
    await ui.notifications(player).evaluateAll((old) => old.map((one) => one.remove()));
    await ui.typeInChat(player, `/r ${formula}`);
    await expect(ui.notifications(player, "error")).toContainText("2d6pal and a rank from 0 to 5");
  }
  await expect(ui.chatMessages(player)).toHaveCount(6);

  await scriptDice(player, [6, 5, 3]);
  await (await ui.openSheet(player, "journal", "Demo")).locator(".inline-roll").click();
  await expect(total(player)).toHaveText("14");

  await table.reload(player);
  await ui.openTab(player, "chat");
  await total(player).click();
  expect(await looks(last(player).locator(".roll"))).toEqual(["6", "5", "3/3/3"]);
});

test("a card's dice show their ranks, and the vermelha setting is obeyed", async ({ table }) => {
  const gm = await table.join("gm", { diceSoNice: true });
  const roll = await swordSkill(gm, 5);
  await scriptDice(gm, [1, 1, 6, 2, 6, 3, 4]);
  const card = await cardOf(gm, () => roll.click());
  await expect(stepValue(card, "test")).toHaveText("19");
  expect(await looks(stepDice(card, "test"))).toEqual(["1", "1", "6/5/5", "2/1/1", "6/2/2", "3/3/3", "4/4/4"]);
  await expect(card.locator(".ultenor-dropped")).toHaveText(["1", "1", "2"]);
  const { appearances } = await gm.evaluate(() => game.dice3d.shown[0]);
  expect(new Set(appearances.filter(Boolean).map(({ background }) => background)).size).toBe(5);

  await ui.setSetting(gm, "ultenor.vermelha", false);
  await ui.openTab(gm, "chat");
  await scriptDice(gm, [4, 5, 4, 4]);
  await expect(stepDice(await cardOf(gm, () => roll.click()), "test")).toHaveText(["4", "5"]);
  await ui.typeInChat(gm, "/r 2d6pal5");
  await expect(total(gm)).toHaveText("8");
});

test("real dice are typed in, and the amarela prompt is obeyed, but not on a blind roll", async ({ table }) => {
  const player = await table.join("player");
  const roll = await swordSkill(player, 2);
  const enter = async (...faces: number[]) => {
    const inputs = player.locator(".roll-resolver input");
    await expect(inputs).toHaveCount(faces.length);
    for (const [index, face] of faces.entries()) await inputs.nth(index).fill(String(face));
    await ui.answerDialog(player, "ok");
  };
  await scriptDice(player, []);
  await ui.setSetting(player, "core.manualDice", true);
  await ui.typeInChat(player, "/r 2d6pal3");
  await enter(6, 4);
  await enter(5);
  await expect(total(player)).toHaveText("15");
  const card = await cardOf(player, async () => {
    await roll.click();
    await enter(2, 5);
    await enter(4);
  });
  await expect(stepDice(card, "test")).toHaveText(["2", "5", "4"]);

  await ui.setSetting(player, "core.manualDice", false);
  await configure(player, { promptAmarela: true });
  await scriptDice(player, [5, 2]);
  await ui.typeInChat(player, "/r 2d6pal2");
  await expect(prompt(player)).toContainText("The dice show 5 and 2.");
  await ui.answerDialog(player, "keep");
  await expect(total(player)).toHaveText("7");
  await scriptDice(player, [5, 6, 1]);
  const chosen = await cardOf(player, async () => {
    await roll.click();
    await ui.answerDialog(player, "reroll");
  });
  await expect(stepValue(chosen, "test")).toHaveText("7");

  await scriptDice(player, [5, 2, 6]);
  await ui.typeInChat(player, "/br 2d6pal2");
  await expect(total(player)).toHaveText("?");
  expect(await unrolledDice(player)).toEqual([]);

  // A macro's roll says nothing of prompts, and gets one.
  await scriptDice(player, [5, 2]);
  const rolled = player.evaluate(async () => (await new foundry.dice.Roll("2d6pal2").evaluate()).total);
  await ui.answerDialog(player, "keep");
  expect(await rolled).toBe(7);

  // A blind roll stays blind in a Foundry whose Rolls keep that option from their dice.
  await player.evaluate(() => {
    const { prototype } = CONFIG.Dice.terms.d;
    const { evaluate } = prototype;
    prototype.evaluate = function ({ minimize }) {
      return evaluate.call(this, { minimize });
    };
  });
  await scriptDice(player, [5, 2, 6]);
  await ui.typeInChat(player, "/br 2d6pal2");
  await expect.poll(() => unrolledDice(player)).toEqual([]);
  await expect(prompt(player)).toHaveCount(0);
});

test("a test and its 3D dice reach only those whom the roll mode names", async ({ table }) => {
  const gm = await table.join("gm", { diceSoNice: true });
  const player = await table.join("player", { diceSoNice: true });
  const sees = (page: Page) => last(page).locator('[data-step="test"]').count();
  const thrown = (page: Page) => page.evaluate(() => game.dice3d.shown.splice(0).length);
  for (const [roller, modes] of [
    [player, { public: [1, 1], gm: [1, 1], blind: [1, 0], self: [0, 1] }],
    [gm, { gm: [1, 0] }],
  ] as const) {
    const sheet = await sheetOf(roller, UUID.anfalor);
    for (const [mode, readers] of Object.entries(modes)) {
      await ui.pickRollMode(roller, mode as ui.RollMode);
      await scriptDice(roller, [3, 4]);
      const before = await ui.chatMessages(roller).count();
      await sheet.getByRole("button", { name: "Test Força 9" }).click();
      for (const page of [gm, player]) await expect(ui.chatMessages(page)).toHaveCount(before + 1);
      expect([await sees(gm), await sees(player)], mode).toEqual(readers);
      expect([await thrown(gm), await thrown(player)], mode).toEqual(readers);
    }
  }
});
