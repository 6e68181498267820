import { act, actionButton, expectOff, nextRound, startFight } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { chooseDefence, configure, expectStanding, step, stepDice, stepValue } from "../support/cards.ts";
import { cardWithId, expectStatuses, faceOff, nextCard } from "../support/fight.ts";
import { giveItems, itemField } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { expectIcons, fill, form, sheetOf, submit } from "../tools/helpers.ts";
import { actionsSpent, brawl, largestCard, play } from "./helpers.ts";

test("a grapple beats Reflexos, links both, and can be escaped from the next round", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await startFight(table, gm);
  await faceOff(player, "Anfalor", "Goblin");
  await expectOff(player, "grapple", "contato");
  expect(actionsSpent(table, anfalor)).toBe(0);

  await targetToken(player, "Orc");
  const missed = await play(player, "grapple", [4, 1, 3, 3, 4]);
  await expect(stepDice(missed, "reflexes")).toHaveText(["4", "1", "3"]);
  await expect(stepValue(missed, "needed")).toHaveText("8+");
  await expect(missed).toContainText("Orc escapa.");
  await expectStatuses(gm, orc, []);

  const card = await play(player, "takeDown", [4, 1, 3, 4, 4], { kind: "grapple" });
  await expect(card).toContainText("Anfalor agarra Orc.");
  await expectIcons(gm, orc, ["held", "prone"]);
  await expectIcons(gm, anfalor, ["holding"]);
  await expectOff(player, "grapple", "Anfalor já prende Orc");

  await selectToken(gm, "Orc");
  await expectOff(gm, "escape", "Orc can't try to get free before the next round.");
  await nextRound(table, gm);
  await expect(stepValue(await play(gm, "escape", [3, 4]), "needed")).toHaveText("8+");
  await expectStatuses(gm, orc, ["held", "prone"]);
  await expect(await play(gm, "breakFree", [3, 4])).toContainText("Orc gets free.");
  await expectIcons(gm, orc, ["prone"]);
  await expectIcons(gm, anfalor, []);
  expect([actionsSpent(table, anfalor), actionsSpent(table, orc)]).toEqual([2, 2]);

  for (const [page, uuid, text] of [
    [gm, orc, "Grapple: held by Anfalor"],
    [player, anfalor, "Agarrar: prendendo Orc"],
  ] as const) {
    await expect(await sheetOf(page, uuid)).toContainText(text);
  }
});

test("the dialog grapples with a weapon that can, and a modifier", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  await giveItems(gm, anfalor, { adaga: { equipped: true, hand: "secondary", grapples: true } });
  await faceOff(gm, "Anfalor", "Orc");
  await act(gm, "grapple", { dialog: true });
  await expect(form(gm).locator('[name="means"] option')).toHaveText(["Dagger", "Bare hands"]);
  await fill(gm, { bonus: 20, takeDown: true });
  await expect(form(gm)).toContainText("Chance of success: 100%");
  await scriptDice(gm, [6, 6, 6, 2, 2]);
  await expect(await nextCard(gm, "grapple", () => submit(gm))).toContainText("Grapple · Dagger");
  await expectStatuses(gm, orc, ["held", "prone"]);
});

test("a pin may be defended against, the pinned roll no defence, and letting go is free", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await faceOff(gm, "Orc", "Anfalor");
  const card = await play(gm, "pin", [5, 5], { standing: "declared" });
  await scriptDice(player, [2, 2]);
  await chooseDefence(cardWithId(player, await card.getAttribute("data-card")), "roll");
  await expectStanding(card, "applied");
  await expect(step(card, "defence")).toBeVisible();
  await expectStatuses(player, anfalor, ["held"]);
  await expectOff(gm, "pin", "Orc already has this hold on Anfalor.");

  // Were he asked, the card would wait.
  await expect(await play(gm, "strangle", [1, 1])).toContainText("Anfalor gets away.");
  await targetToken(gm, "Goblin");
  await expectOff(gm, "hold", "Orc is already holding someone");
  await play(gm, "letGo", []);
  await expectIcons(player, anfalor, []);
  await expectIcons(player, orc, []);
  expect([actionsSpent(table, orc), actionsSpent(table, anfalor)]).toEqual([2, 1]);
});

test("Segurar allows no escape, ends after the next round, and gives way to a pin", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await faceOff(gm, "Orc", "Anfalor");
  await expectOff(gm, "hold", "It is not Orc's turn.");
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "hold", [2, 2]);
  await nextRound(table, gm);
  await selectToken(gm, "Orc");
  await expectOff(gm, "breakFree", "ends by itself");
  await nextRound(table, gm);
  await expectIcons(gm, orc, []);
  await expectIcons(gm, anfalor, []);

  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "hold", [2, 2]);
  await play(gm, "pin", [2, 2]);
  await play(gm, "letGo", []);
  await expectIcons(gm, orc, []);
  await expectIcons(gm, anfalor, []);
});

test("a net is thrown and spent, holds by itself, and yields to Acrobacia", async ({ table }) => {
  const { anfalor, goblin } = brawl(table);
  const gm = await table.join("gm");
  await configure(gm, { countAmmunition: true });
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Goblin");
  await actionButton(gm, "pin");
  await expect(gm.locator('[data-act="entangle"]')).toHaveCount(0);
  await giveItems(gm, anfalor, { rede: { equipped: true, quantity: 1 } });
  await giveItems(gm, goblin, { acrobacia: { rank: 1 } });
  await expect(await play(gm, "entangle", [3, 3])).toContainText("Anfalor entangles Goblin.");
  await expectIcons(gm, goblin, ["held"]);
  await expectIcons(gm, anfalor, []);
  expect(await itemField(gm, anfalor, "rede", "quantity")).toBe(0);
  await expectOff(gm, "entangle", /Anfalor.*Net/);

  await nextRound(table, gm);
  await selectToken(gm, "Goblin");
  // The rank rolls the 1 again.
  await expect(stepValue(await play(gm, "escape", [1, 4, 4]), "needed")).toHaveText("8+");
  await expectIcons(gm, goblin, []);
  expect(largestCard(table)).toBeLessThan(4096);
});
