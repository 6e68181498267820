import { act, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { expectStanding, pressCard, step, updateItem, UUID } from "../support/cards.ts";
import { cardOfKind, cardsOfKind, setStatus } from "../support/fight.ts";
import { giveItems, itemField } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { openTab, tracker } from "../support/ui.ts";
import { applied, combatOf, complete, expectIcons, fill, form, submit } from "../tools/helpers.ts";
import { layPairs, uuidOf } from "./helpers.ts";

const openAmbush = async (gm) => (await openTab(gm, "combat")).locator(".ultenor-ambush-button").click();

test("a quick draw draws, adds 2 to initiative, and spends an action of round 1", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const equipped = (slug) => itemField(gm, UUID.anfalor, slug, "equipped");
  await selectToken(player, "Anfalor");
  await expectOff(player, "quickDraw", "Anfalor is not in the combat tracker.");
  const combat = await combatOf(gm, "Anfalor", "Orc");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.equipped": false, "system.durability.value": 0 });
  await expectOff(player, "quickDraw", "Anfalor has no weapon fit to draw.");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.durability.value": 5 });

  await expect(await applied(player, () => act(player, "quickDraw"))).toContainText("Draws: ");
  expect(await equipped("espada-longa")).toBe(true);
  await expectOff(player, "quickDraw", "Anfalor has already made a quick draw.");
  await pressCard(await cardOfKind(gm, "quickDraw"), "undo");
  await expect.poll(() => equipped("espada-longa")).toBe(false);

  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.equipped": true });
  await giveItems(gm, UUID.anfalor, { adaga: {} });
  const dagger = await gm.evaluate(
    () => game.actors.getName("Anfalor").items.find((i) => i.system.slug === "adaga").id,
  );
  await act(player, "quickDraw", { dialog: true });
  await expectStanding(await complete(player, { weapon: dagger }), "applied");
  expect([await equipped("espada-longa"), await equipped("adaga")]).toEqual([false, true]);

  await scriptDice(player, [3, 4]);
  await tracker(player).roll("Anfalor");
  await expect(combat.row("Anfalor").locator("input")).toHaveValue("12");
  await combat.roll("Orc");
  await combat.begin();
  await expect(combat.row("Anfalor").locator(".ultenor-actions")).toHaveText("Actions: 1");
  await expect(combat.row("Anfalor").locator(".ultenor-timer")).toHaveText("Quick draw: 1 round");
  await nextRound(table, gm);
  expect(await statusesOf(gm, UUID.anfalor)).toEqual([]);
  await expectOff(player, "quickDraw", "Anfalor's initiative is already rolled");
  await expect(combat.row("Anfalor").locator(".ultenor-actions")).toHaveText("Actions: 0");
});

test("an ambush surprises those who fail to notice, for the first round", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await giveItems(gm, UUID.anphar, { observar: { rank: 1 } });
  const combat = await combatOf(gm, "Anfalor", "Anphar", "Orc");
  for (const [name, faces] of Object.entries({ Anfalor: [6, 6], Anphar: [2, 2], Orc: [1, 1] })) {
    await scriptDice(gm, faces);
    await combat.roll(name);
  }
  await openAmbush(gm);
  await fill(gm, { who: "picked" });
  await submit(gm);
  await expect(form(gm).getByRole("alert")).toHaveText("Pick at least one living model to be caught.");

  // Verde rolls Anphar's 1 again.
  await scriptDice(gm, [2, 2, 1, 2, 4]);
  const card = await complete(gm, { who: "friendly", difficulty: "moderado" });
  await expectStanding(card, "applied");
  await expect(step(card, "tested").locator(".ultenor-value")).toHaveText(["4 / 5+", "6 / 3+"]);
  await expect(step(card, "tested").first()).toContainText("−6 Percepção");
  await expect((await cardOfKind(player, "ambush")).locator(".ultenor-verdict")).toHaveText(["Surpreso", "Percebe"]);
  await expectIcons(player, UUID.anfalor, ["surprised"]);
  await expectIcons(player, UUID.anphar, []);
  await pressCard(card, "undo");
  await expectIcons(player, UUID.anfalor, []);

  await openAmbush(gm);
  await fill(gm, { who: "picked" });
  await form(gm).getByLabel("Orc (Enemy)").check();
  await expectStanding(await complete(gm), "applied");
  await combat.begin();
  expect(await statusesOf(gm, UUID.orc)).toEqual(["surprised"]);
  await combat.nextRound();
  await expectIcons(player, UUID.orc, []);
});

test("a large ambush is one small card, its end is one short one, and the hidden stay so", async ({ table }) => {
  layPairs(table, 20, { B1: { hidden: true } });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.01));
  await openAmbush(gm);
  const card = await complete(gm, { who: "hostile", difficulty: "moderado" });
  await expectStanding(card, "applied");
  await expect(card.locator("summary")).toHaveText("Surprised: 10");
  await expect(card).toContainText("B1 (");
  const seen = await cardOfKind(player, "ambush");
  await expect(seen.locator("summary")).toHaveText("Surprised: 9");
  await expect(seen).not.toContainText(/B1\b/);
  await expectIcons(gm, await uuidOf(gm, "B1"), ["surprised"]);
  expect((await cardsOfKind(gm, "ambush"))[0].bytes).toBeLessThan(4000);

  await nextRound(table, gm);
  expect(await cardsOfKind(gm, "news")).toHaveLength(1);
  const news = await cardOfKind(player, "news");
  await expect(news).toContainText(/surprised/i);
  expect(await news.locator(".ultenor-block-title, li").count()).toBeLessThan(3);
  await expect(news).not.toContainText(/B1\b/);
});

test("the end of a combat ends its passing statuses, on one card that can be undone", async ({ table }) => {
  const gm = await table.join("gm");
  await startFight(table, gm);
  await tracker(gm).end();
  await table.settle();
  expect(await cardsOfKind(gm, "fightOver")).toEqual([]);

  await startFight(table, gm);
  for (const status of ["surprised", "stance", "blind"]) await setStatus(gm, UUID.orc, status);
  await setStatus(gm, UUID.anfalor, "routed");
  await table.settle();
  await tracker(gm).end();
  await expectIcons(gm, UUID.orc, ["blind"]);
  await expectIcons(gm, UUID.anfalor, []);
  await pressCard(await cardOfKind(gm, "fightOver"), "undo");
  await expectIcons(gm, UUID.orc, ["blind", "stance", "surprised"]);
});
