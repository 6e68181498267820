import { targetToken } from "../support/canvas.ts";
import { cards, expectStanding, lastCard, pressCard, stepValue, updateActor, UUID } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { clearChat, notifications } from "../support/ui.ts";
import { advance, applied, chip, command, countCards, expectIcons, hurt, level, sheetOf } from "../tools/helpers.ts";

const WEEK = 7 * 86400;

test("timers follow a module's clock, and a week is one card, in order", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const sheet = await sheetOf(player, UUID.anfalor);
  await scriptDice(gm, [1, 1, 6]);
  await hurt(gm, UUID.anfalor, "cold", null, 10);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.update({ hidden: true })), UUID.goblin(3));
  await hurt(gm, UUID.goblin(3), "piercing", "torso", 18);
  await expect(chip(sheet, "knockedOut")).toContainText("3 rounds");
  await advance(gm, 4.5);
  await advance(gm, 6);
  await expect(level(sheet)).toHaveText("Incapacitado");
  await expect(chip(sheet, "knockedOut")).toContainText("2 rounds");

  await advance(gm, WEEK);
  await expectIcons(player, UUID.goblin(3), ["dead"]);
  await expect(lastCard(player)).toContainText(/Muito Ferido.*Ends: knocked out.*Death awaits the GM/s);
  await expect(lastCard(player)).not.toContainText("Goblin");
  await expect(lastCard(gm)).toContainText(/Goblin\s*Dies/);
  await table.settle();
  expect(await countCards(gm, "news")).toBe(2);
});

test("first aid stops a death timer and an open artery, but not what needs magic", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await targetToken(player, "Orc");
  const healer = await sheetOf(player, UUID.anfalor);
  const aid = () => command(healer, "stabiliseTarget").click();
  await aid();
  await expect(notifications(player, "warning")).toHaveText("Orc is not dying.");

  await scriptDice(gm, [1, 2]);
  await hurt(gm, UUID.orc, "piercing", "torso", 18);
  await table.settle();
  await scriptDice(player, [4, 4, 4, 5]);
  const failed = await applied(player, aid);
  await expect(stepValue(failed, "needed")).toHaveText("9+");
  await expectIcons(gm, UUID.orc, ["dying", "incapacitated"]);
  await expect(await applied(player, aid)).toContainText("Stable");

  await hurt(gm, UUID.anphar, "slashing", "leftArm", 18);
  await expectIcons(gm, UUID.anphar, ["bleeding", "incapacitated", "prone", "unconscious"]);
  const patient = await sheetOf(gm, UUID.anphar);
  await applied(gm, () => command(patient, "stabilise").click());
  await expect(chip(patient, "unconscious")).toHaveCount(0);
  await advance(gm, WEEK);
  await table.settle();
  await expectIcons(gm, UUID.orc, ["incapacitated"]);

  await hurt(gm, UUID.orc, "bludgeoning", "head", 18);
  await table.settle();
  await aid();
  await expect(notifications(player, "warning").filter({ hasText: "Only magic can save Orc." })).toBeVisible();
});

test("the pain test is rolled once, whatever is rewound, undone or cleared", async ({ table }) => {
  const gm = await table.join("gm");
  const gm2 = await table.join("gm2");
  const move = async (...steps: number[]) => {
    for (const seconds of steps) {
      await advance(gm2, seconds);
      await table.settle();
    }
  };
  await updateActor(gm, UUID.orc, { "system.attributes.agilidade": 9 });
  await scriptDice(gm2, []);
  await scriptDice(gm, [1, 3, 3, 3, 4, 1, 1]);
  await hurt(gm, UUID.orc, "bludgeoning", "torso", 12);
  await move(10, 10, -10, 10);
  await expectIcons(gm2, UUID.orc, ["knockedOut", "prone", "unconscious"]);
  expect(await countCards(gm, "pain")).toBe(1);
  await move(20);
  await expect(lastCard(gm2)).toContainText("Bears the pain.");
  await expectIcons(gm2, UUID.orc, ["prone"]);

  await move(WEEK);
  expect(await countCards(gm, "pain")).toBe(3);
  await expectIcons(gm2, UUID.orc, ["prone", "unconscious"]);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");
  await clearChat(gm);
  await move(-10, 10);
  await table.leave(gm);
  await table.settle();
  await expectIcons(gm2, UUID.orc, ["prone"]);
  await expect(cards(gm2).filter({ hasText: "pain" })).toHaveCount(0);
  expect(await unrolledDice(gm2)).toEqual([]);
});
