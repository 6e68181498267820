import { expectOff, nextRound, startFight } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { configure, stepValue, updateActor } from "../support/cards.ts";
import { cardsOfKind, expectStatuses, faceOff, nextCard, undo } from "../support/fight.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { closeCovered } from "../support/ui.ts";
import { showPage } from "../sheets/helpers.ts";
import { advance, command, expectIcons, sheetOf } from "../tools/helpers.ts";
import { actionsSpent, brawl, largestCard, play, snapshot } from "./helpers.ts";

const WEEK = 7 * 86400;

test("a choke takes two actions, and each failed escape makes the next harder", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  await configure(gm, { mostActions: 3 });
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Orc");
  await expect(await play(gm, "strangle", [2, 2, 2, 2])).toContainText("Orc withstands the choke.");
  await expectOff(gm, "strangle", "This takes 2 actions, and Anfalor has 1 left");
  expect(actionsSpent(table, anfalor)).toBe(2);

  await nextRound(table, gm);
  const before = await snapshot(gm, anfalor, orc);
  const choke = await play(gm, "strangle", [2, 2, 5, 5, 1, 1]);
  await expect(stepValue(choke, "choke-needed")).toHaveText("5+");
  await expect(choke).toContainText("Dies after 1 round");
  await expectIcons(gm, orc, ["dying", "held", "strangled"]);
  await selectToken(gm, "Orc");
  await expectOff(gm, "escape", "Only Força");
  const tries = [await play(gm, "breakFree", [3, 4]), await play(gm, "breakFree", [4, 4])];
  await nextRound(table, gm);
  tries.push(await play(gm, "breakFree", [5, 5]));
  for (const [index, card] of tries.entries()) await expect(stepValue(card, "needed")).toHaveText(`${8 + index}+`);

  // Neither timer outlives the hold.
  await nextRound(table, gm);
  await expectStatuses(gm, orc, []);
  await expectIcons(gm, anfalor, []);
  await gm.evaluate(async () => void (await game.combat.previousRound()));
  await table.settle();
  for (const card of [...tries.toReversed(), choke]) await undo(gm, card);
  await table.settle();
  expect(await snapshot(gm, anfalor, orc)).toEqual(before);
  expect(largestCard(table)).toBeLessThan(4096);
});

test("the victim faints, and tests once a round to wake", async ({ table }) => {
  const { orc } = brawl(table);
  const gm = await table.join("gm");
  await table.join("gm2");
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "strangle", [2, 2, 3, 3, 1]);
  await advance(gm, 20);
  await expectIcons(gm, orc, ["held", "prone", "strangled", "unconscious"]);
  await play(gm, "letGo", []);
  await expectIcons(gm, orc, ["prone", "unconscious"]);

  await scriptDice(gm, [1, 1]);
  await expect(await nextCard(gm, "wakeFromChoke", () => advance(gm, 10))).toContainText("Stays unconscious");
  await configure(gm, { wakeTests: false });
  await advance(gm, 10);
  await table.settle();
  await configure(gm, { wakeTests: true });
  for (const seconds of [-20, 10]) {
    await advance(gm, seconds);
    await table.settle();
  }
  expect(await cardsOfKind(gm, "wakeFromChoke")).toHaveLength(1);

  await scriptDice(gm, [1, 2]);
  const woken = await nextCard(gm, "wakeFromChoke", () => advance(gm, WEEK));
  await expectIcons(gm, orc, ["prone"]);
  await undo(gm, woken);
  await table.settle();
  await expectIcons(gm, orc, ["prone", "unconscious"]);
  expect(await cardsOfKind(gm, "wakeFromChoke")).toHaveLength(2);
});

test("a doubled Força kills and so ends the hold; a hero's death waits for the GM", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  await updateActor(gm, anfalor, { "system.defence": "never" });
  await faceOff(gm, "Orc", "Anfalor");
  await play(gm, "strangle", [4, 4, 4, 4, 6, 1]);
  const sheet = await sheetOf(gm, anfalor);
  await showPage(sheet, "wounds");
  for (const text of ["Strangle: held by Orc", "Suffocating", "Faints unless the choke ends"])
    await expect(sheet).toContainText(text);
  await advance(gm, 20);
  await expect(command(sheet, "confirmDeath")).toBeVisible();
  await closeCovered(sheet);
  await play(gm, "letGo", []);
  await expectIcons(gm, anfalor, []);

  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "strangle", [2, 2, 5, 5, 1, 3]);
  await expect(await nextCard(gm, "holdEnds", () => advance(gm, WEEK))).toContainText("Orc is dead.");
  await expectIcons(gm, orc, ["dead"]);
  await expectIcons(gm, anfalor, []);
  expect(await cardsOfKind(gm, "wakeFromChoke")).toEqual([]);
});
