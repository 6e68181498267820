import type { Page } from "@playwright/test";
import { cardButton, cards, chooseDefence, configure, dealDamage, expectStanding } from "../support/cards.ts";
import { lastCard, stepValue, strike, UUID, woundsOf } from "../support/cards.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { chatMessages, closeWindow, openTab, pickRollMode, tracker } from "../support/ui.ts";
import { beginCombat, CLEAVE, expectWarning, JAB, punch } from "./helpers.ts";

/** The markup too, so that labels and tooltips count. Ids are left out: a random one may spell anything. */
const markup = async (page: Page) =>
  (
    await page
      .locator("#chat .chat-log, #combat, #notifications, .ultenor-dialog")
      .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML))
  )
    .join()
    .replace(/\b[A-Za-z0-9]{16}\b/g, "");

test("with NPC details hidden, nothing on a player's screen gives the orc's away", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const combat = await beginCombat(gm, "Orc", "Anfalor");
  await strike(gm, { by: UUID.orc, target: "Anfalor" });
  await expect(chatMessages(player).locator(".message-sender")).toHaveText("Orc");
  await expect(lastCard(player)).toContainText("%");

  // What is already on the screen is hidden too.
  await configure(gm, { hideNpcs: true, enforceTurns: false });
  await expect(chatMessages(player).locator(".message-sender")).toHaveText("A stranger");
  await expect(cardButton(lastCard(player), "carryOn")).toHaveText(["Don't defend", "Roll Weapon Block"]);
  await expect(lastCard(player).locator(".ultenor-primary")).toHaveCount(0);
  await scriptDice(gm, [6, 6, 5]);
  await chooseDefence(lastCard(player), "passive");
  await expectStanding(lastCard(player), "applied");
  await expect(lastCard(player).locator(".ultenor-value")).toHaveText(["In contact", "?", "12", "Torso", "?"]);
  await expect(stepValue(lastCard(gm), "damage")).toHaveText("7");

  await scriptDice(gm, [3, 3]);
  await combat.roll("Orc");
  await expect(chatMessages(player).last().locator(".message-content")).toHaveText("Initiative: 9");
  await expect(tracker(player).row("A stranger")).toHaveCount(1);

  await strike(player, { target: "Orc", dialog: true });
  const dialog = player.locator(".ultenor-dialog");
  await expect(dialog).toContainText("so the odds, secret");
  expect(await markup(player)).not.toMatch(/Orc|%|\(target\)/);
  await closeWindow(dialog);
  await strike(player, { dice: CLEAVE });
  await expect(lastCard(player).locator(".ultenor-toll")).toHaveText("A stranger is Incapacitado.");
  await expect(lastCard(gm).locator(".ultenor-toll")).toContainText("Intelecto");
  await dealDamage(gm, UUID.orc, { type: "slashing", location: "torso", amount: 20 });
  await expect(lastCard(player).locator(".ultenor-toll")).toHaveText("A stranger is dead.");
  await strike(player);
  await expectWarning(player, "A stranger is dead.");
  await expect(cards(player).locator(".ultenor-why")).toHaveCount(0);
  expect(await markup(player)).not.toMatch(/Orc|%|RD/);
});

test("of a private or blind blow, and of its answers, others see no dice and no result", async ({ table }) => {
  const options = { diceSoNice: true };
  const gm = await table.join("gm", options);
  const [anfalor, anphar] = [await table.join("player", options), await table.join("player2", options)];
  async function expectDice(...expected: number[][]) {
    await expectStanding(lastCard(gm), "applied");
    await table.settle();
    const seen = (page: Page) =>
      page.evaluate(() =>
        game.dice3d.shown
          .splice(0)
          .flatMap(({ faces }) => faces)
          .sort(),
      );
    expect(await Promise.all([gm, anphar, anfalor].map(seen))).toEqual(expected);
  }
  const [direct, answered] = [
    [1, 1, 3, 4, 4],
    [3, 4, 4, 5, 5],
  ];

  for (const [page, mode, sees] of [
    [gm, "gm", false],
    [anphar, "blind", false],
    [anphar, "gm", true],
  ] as const) {
    await pickRollMode(page, mode);
    const count = await cards(gm).count();
    await punch(page, "Orc", [1, 1, ...JAB]);
    await expect(cards(gm)).toHaveCount(count + 1);
    await expectDice(direct, sees ? direct : [], []);
    await cardButton(lastCard(gm), "undo").click();

    await punch(page, "Anfalor");
    await expectStanding(lastCard(gm), "declared");
    await scriptDice(gm, [5, 5]);
    await scriptDice(page, JAB);
    await chooseDefence(lastCard(gm), "roll");
    await expectDice(answered, sees ? answered : [], []);
    await cardButton(lastCard(gm), "undo").click();
    await expectStanding(lastCard(gm), "undone");

    await expect(cards(anphar).locator('[data-step="attack"]')).toHaveCount(sees ? 2 : 0);
    await expect(cards(anfalor)).toHaveCount(0);
    expect(await anfalor.locator("#chat .chat-log").textContent()).not.toMatch(/Anphar|Injuriado/);
  }

  await pickRollMode(anphar, "public");
  await punch(anphar, "Anfalor", JAB);
  await scriptDice(anfalor, [5, 5]);
  await chooseDefence(lastCard(anfalor), "roll");
  await expectDice(answered, answered, answered);
});

test("what befalls a hidden token, linked or not, is told to the GMs alone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const linked = "Actor.orcActor00000000";
  await gm.evaluate(
    async ([orc, goblin]) => {
      await fromUuidSync(goblin).token.update({ hidden: true });
      await fromUuidSync(orc).token.update({ hidden: true, actorLink: true });
    },
    [UUID.orc, UUID.goblin()],
  );
  for (const uuid of [linked, UUID.goblin()])
    await dealDamage(gm, uuid, { type: "slashing", location: "leftArm", amount: 2 });
  await expectStanding(cards(gm).nth(1), "applied");
  await table.settle();
  expect(await woundsOf(gm, linked)).toHaveLength(1);
  await openTab(player, "chat");
  await expect(chatMessages(player)).toHaveCount(0);
});
