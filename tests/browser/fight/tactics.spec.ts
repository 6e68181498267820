import { expectActions } from "../moving/helpers.ts";
import { act, expectOff, startFight, statusesOf } from "../support/bar.ts";
import { cardButton, expectStanding, lastCard, pressCard, step, stepValue, UUID } from "../support/cards.ts";
import { faceOff } from "../support/fight.ts";
import { giveItems, itemField } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { closeWindow } from "../support/ui.ts";
import { applied, cardOf, command, complete, sheetOf } from "../tools/helpers.ts";
import { melee, perform } from "./helpers.ts";

test("Auxiliar gives an adjacent ally +1 to one roll, an attack or a test", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anphar", "Orc");
  await expectOff(gm, "help", "Orc is 6 cm away, and help reaches 5 cm.");
  await faceOff(gm, "Anphar", "Anfalor");
  await perform(gm, "help");
  await expectOff(gm, "help", "already has help");
  await expectActions(gm, 1, UUID.anphar);

  await faceOff(gm, "Anfalor", "Orc");
  await expect(stepValue(await perform(gm, "attack", [1, 1]), "needed")).toHaveText("3+");
  await expect(stepValue(await perform(gm, "attack", [1, 1]), "needed")).toHaveText("4+");

  await faceOff(gm, "Anphar", "Anfalor");
  await perform(gm, "help");
  await scriptDice(gm, [3, 3, 3, 3]);
  const sheet = await sheetOf(gm, UUID.anfalor);
  await expect(await applied(gm, () => command(sheet, "rollStat").click())).toContainText("+1 Helped");
  expect(await statusesOf(gm, UUID.anfalor)).toEqual([]);
  await expectStanding(await cardOf(gm, () => command(sheet, "rollStat").click()), "told");
  await expectActions(gm, 2);
});

test("the stance is taken out of turn, adds 1 to defence, and not once the blows have begun", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  await faceOff(gm, "Orc");
  await expectOff(gm, "stance", "Orc is not in a fight that has begun.");
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await perform(gm, "stance");
  await faceOff(gm, "Anfalor", "Orc");
  const card = await perform(gm, "attack", [2, 2]);
  await expect(stepValue(card, "needed")).toHaveText("5+");
  await expect(step(card, "needed")).toContainText("Defensive stance");
  await expectOff(gm, "stance", "Anfalor is already fighting");
  await expectActions(gm, 1);
});

test("Esquivar answers a blow in melee with Desvio, from the bar or the card", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await faceOff(player, "Anfalor");
  await expectOff(player, "dodge", "No attack is waiting for Anfalor");
  await giveItems(gm, UUID.anfalor, { desvio: { rank: 1 } });

  await faceOff(gm, "Orc", "Anfalor");
  await scriptDice(gm, [4, 5]);
  await act(gm, "attack");
  await expect(cardButton(lastCard(player), "carryOn")).toHaveText([/./, /Weapon Block/, /Dodge/]);
  await scriptDice(player, [1, 5, 5]);
  await act(player, "dodge");
  await expectStanding(lastCard(gm), "applied");
  await expect(step(lastCard(gm), "defence")).toContainText("Dodge");
  await expect(stepValue(lastCard(gm), "needed")).toHaveText("10+");
  await expectActions(gm, 1);
});

test("drawing a weapon takes an action, from the bar or the sheet, and can be undone", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(gm, UUID.anfalor, { adaga: {} });
  await startFight(table, gm, ["Anfalor"]);
  const inHand = () =>
    Promise.all(["adaga", "espada-longa"].map((slug) => itemField(gm, UUID.anfalor, slug, "equipped")));
  await faceOff(player, "Anfalor");
  await act(player, "useObject");
  await expectStanding(await complete(player, { hand: "primary" }), "applied");
  expect(await inHand()).toEqual([true, false]);
  await pressCard(lastCard(gm), "undo");
  await expect.poll(inHand).toEqual([false, true]);

  const sheet = await sheetOf(player, UUID.anfalor);
  await applied(player, () => sheet.locator('.ultenor-row:has-text("Dagger") [data-action="holdSecondary"]').click());
  await closeWindow(sheet);
  expect(await inHand()).toEqual([true, true]);
  await act(player, "useObject");
  await expect(await complete(player, { item: "", what: "Pulls the <b>lever</b>" })).toContainText(
    "Pulls the <b>lever</b>",
  );
  await expectActions(gm, 2);

  await gm.evaluate(() => game.combat.nextTurn());
  await expectOff(player, "useObject", "It is not Anfalor's turn.");
  await expectActions(gm, 2);
});
