import { showPage } from "../sheets/helpers.ts";
import { selectToken } from "../support/canvas.ts";
import { cards, chooseDefence, drawnLevel, expectStanding, lastCard, strike } from "../support/cards.ts";
import { UUID, woundsOf } from "../support/cards.ts";
import { giveItems } from "../support/items.ts";
import { demoScene } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { advance, applied, command, complete, hurt, level, sheetOf, useTool } from "./helpers.ts";

const TOUGH = { agilidade: 20, forca: 20, intelecto: 20, porte: 20, percepcao: 20 };

test("an edited wound stays stabilised, and keeps its notes", async ({ table }) => {
  const gm = await table.join("gm");
  await hurt(gm, UUID.orc, "bludgeoning", "head", 16);
  const sheet = await sheetOf(gm, UUID.orc);
  await applied(gm, () => command(sheet, "stabilise").click());
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).itemsOf("wound")[0].update({ "system.description": "<p>A mace</p>" });
  }, UUID.orc);
  await advance(gm, 3600);
  await command(sheet, "editWound").click();
  await expectStanding(await complete(gm), "applied");
  expect(await woundsOf(gm, UUID.orc)).toMatchObject([{ stabilisedAt: 0, description: "<p>A mace</p>" }]);
  await expect(level(sheet)).not.toHaveText("Morte");
});

test("the GM starts ongoing damage, and picks an organ", async ({ table }) => {
  Object.assign(table.world.actors.find(({ system }) => system.slug === "anphar").system, { attributes: TOUGH });
  const gm = await table.join("gm");
  await selectToken(gm, "Orc");
  await useTool(gm, "harm", { amount: 5, type: "fire", ongoing: true, armour: false });
  await expect.poll(() => drawnLevel(gm, UUID.orc)).toBe("Injuriado");
  await advance(gm, 10);
  await expect.poll(() => drawnLevel(gm, UUID.orc)).toBe("Ferido");

  await selectToken(gm, "Anphar");
  await useTool(gm, "harm", { amount: 11, type: "piercing", location: "torso", organ: "pancreas", armour: false });
  const wounds = await woundsOf(gm, UUID.anphar);
  expect(wounds.find(({ origin }) => origin === "organ").level).toBe("muitoFerido");
  // Editing the organ would deal the whole blow again.
  const sheet = await sheetOf(gm, UUID.anphar);
  await showPage(sheet, "wounds");
  await expect(sheet.locator('[data-action="removeFact"]:visible')).toHaveCount(2);
  await expect(sheet.locator('[data-action="editWound"]:visible')).toHaveCount(1);
});

test("what a hidden token does by itself is told to the GMs alone", async ({ table }) => {
  demoScene(table).tokens.find(({ name }) => name === "Orc").hidden = true;
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const sheet = await sheetOf(gm, UUID.orc);
  await sheet
    .getByRole("button", { name: /^(Test|Roll).*Vigor/ })
    .first()
    .click();
  await expect(cards(gm)).toHaveCount(1);
  await table.settle();
  await expect(cards(player)).toHaveCount(0);
});

test("a broken shield doesn't block, and the log follows a card that grows", async ({ table }) => {
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anphar, { escudo: { equipped: true, locations: { head: { durability: 0 } } } });
  for (let card = 0; card < 5; card++) await hurt(gm, UUID.goblin(), "fire", null, 0);
  await strike(gm, { by: UUID.anfalor, target: "Anphar" });
  await expect(lastCard(gm)).toContainText("Roll Unarmed Block");
  await scriptDice(gm, [1, 1, 6, 6, 1, 1, 1, 1, 1, 1]);
  await chooseDefence(lastCard(gm), "roll");
  await expectStanding(lastCard(gm), "applied");
  await expect(lastCard(gm)).not.toContainText("Shield");
  await expect(lastCard(gm).locator(".ultenor-footer")).toBeInViewport();
});
