import { actorUuid } from "../support/bar.ts";
import { cards, expectStanding, lastCard, pressCard, step, UUID, woundsOf } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { demoActor, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications, tracker } from "../support/ui.ts";
import { arrow, beginFromDialog, clickAt, joinStill, nextDice, pressTool, victimsOn } from "./helpers.ts";

const BOW = { arco: { equipped: true, range: 25 }, flechas: { quantity: 3 } };
const ARCHERS = [UUID.anfalor, UUID.anphar];

test("the best archer rolls a volley, and each spends an action and an arrow", async ({ table }) => {
  const [, , ...goblins] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 6, y: 15, facing: 270 },
      { actor: "anphar", x: 12, y: 15, facing: 270 },
      { actor: "goblin", name: "One", x: 30, y: 18 },
      { actor: "goblin", name: "Two", x: 33, y: 18 },
      { actor: "goblin", name: "Missed", x: 30, y: 11 },
    ],
    walls: [[20, 5, 20, 25]],
  });
  demoActor(table, "anphar").system.attributes.agilidade = 9;
  const gm = await joinStill(table, "gm");
  const player = await joinStill(table, "player");
  for (const uuid of ARCHERS) await giveItems(gm, uuid, BOW);
  const arrows = () => Promise.all(ARCHERS.map((uuid) => itemField(gm, uuid, "flechas", "quantity")));
  const share = (level: number) =>
    gm.evaluate(
      async (level) => void (await game.actors.get("anpharActor00000").update({ "ownership.userPlayer000001": level })),
      level,
    );
  await table.settle();

  await pressTool(player, "volley");
  await expect(notifications(player, "warning")).toContainText("two or more of your models");

  await share(3);
  const combat = tracker(gm);
  await combat.create();
  await gm.evaluate(() =>
    canvas.tokens.placeables.slice(0, 2).forEach((token) => token.control({ releaseOthers: false })),
  );
  await combat.addSelectedTokens();
  await combat.begin();
  await table.settle();

  await pressTool(player, "volley");
  await expect(player.locator(".ultenor-volley")).toContainText("Anphar rolls for all");
  await beginFromDialog(player, { difficulty: "dificil" });
  await clickAt(player, 35, 15);
  await expect(notifications(player, "warning").last()).toContainText("from Anfalor, who reaches 25 cm");
  await nextDice(player, 4, 4, ...arrow("south", 6, 6));
  await clickAt(player, 30, 15);

  const card = lastCard(player);
  await expectStanding(card, "applied");
  await expect(card.locator(".ultenor-parties")).toHaveText("Anphar");
  await expect(step(card, "archers")).toContainText("With Anfalor");
  await expect(step(card, "needed")).toContainText("4+");
  await expect(step(card, "scatter")).toContainText("3 cm south");
  // The bow's indirect 2 and Anphar's Força 6, whole for each.
  expect(await victimsOn(card)).toEqual(["One 8", "Two 8"]);
  const wounds = () => Promise.all(goblins.map(async (token) => (await woundsOf(gm, actorUuid(token))).length));
  expect([await wounds(), await arrows()]).toEqual([
    [1, 1, 0],
    [2, 2],
  ]);
  for (const name of ["Anfalor", "Anphar"]) await expect(combat.row(name)).toContainText("Actions: 1");

  await pressCard(lastCard(gm), "undo");
  await expectStanding(card, "undone");
  await table.settle();
  expect([await wounds(), await arrows()]).toEqual([
    [0, 0, 0],
    [3, 3],
  ]);
  await expect(combat.row("Anfalor")).not.toContainText("Actions: 1");

  // Anphar's player posts the same volley, with an archer who isn't theirs.
  const other = await joinStill(table, "player2");
  await other.evaluate(async () => {
    await ChatMessage.implementation.create({ ...game.messages.contents.at(-1).toObject(), author: game.userId });
  });
  await expect(cards(gm).last()).toContainText("Only an owner of Anfalor can do this.");
  expect(await arrows()).toEqual([3, 3]);
});

test("a volley that a hidden archer joins is told to the GMs alone", async ({ table }) => {
  const archer = (y: number, hidden: boolean) => ({ actor: "orc", x: 6, y, facing: 270, token: { hidden } });
  const archers = layOut(table, { tokens: [archer(12, false), archer(18, true)] });
  const [gm, player] = [await joinStill(table, "gm"), await joinStill(table, "player")];
  for (const { _id } of archers) {
    await giveItems(gm, await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, _id), BOW);
  }
  await pressTool(gm, "volley");
  for (const box of await gm.locator('.ultenor-dialog [name^="archer"]').all()) await box.check();
  await gm.locator('.ultenor-dialog button[type="submit"]').click();
  await expect(gm.locator(".ultenor-dialog")).toHaveCount(0);
  await clickAt(gm, 22, 15);
  await expectStanding(lastCard(gm), "applied");
  await table.settle();
  await expect(cards(player)).toHaveCount(0);
});
