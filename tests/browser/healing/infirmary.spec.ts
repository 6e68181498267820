import { bed, care, DAY, expectLevel, HOUR, infirmary, openInfirmary, passTime, stored } from "../hazards/helpers.ts";
import { act, expectOff, startFight } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { expectStanding, lastCard, pressCard, stepValue, updateActor, updateItem, UUID } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { closeCovered, closeWindow, notifications } from "../support/ui.ts";
import { advance, applied, command, complete, countCards, expectTime, hurt, sheetOf } from "../tools/helpers.ts";

const SUPPLIES = "suprimentos-de-cura";

test("one player treats another's broken arm at Moderado, and it is whole in 1d3 days", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await giveItems(gm, UUID.anfalor, { [SUPPLIES]: {} });
  await hurt(gm, UUID.anphar, "bludgeoning", "leftArm", 12);
  await advance(gm, 60);
  await Promise.all([openInfirmary(gm), openInfirmary(player)]);
  await expect(infirmary(player).locator('[data-pass], [data-care="rest"], [data-care="centre"]')).toHaveCount(0);

  const [wound, bone] = [care(player, UUID.anphar, "level"), care(player, UUID.anphar, "fracture")];
  await expect(wound).toContainText("Moderado, 5+: 83,3%");
  await scriptDice(player, [3, 3, 2, 3, 4]);
  await applied(player, () => wound.dblclick());
  await expectLevel(gm, UUID.anphar, "injuriado");
  await expect(bone).toContainText("espere 10 min");
  await expect(await passTime(gm, "next")).toContainText("10 minutes");

  await expect(wound).toContainText("Fácil, 3+");
  await expect(bone).toContainText("Moderado, 5+");
  const card = await applied(player, () => bone.click());
  await expect(stepValue(card, "needed")).toHaveText("5+");
  await expect(card).toContainText("O osso se recupera em 2 dias");
  await expectLevel(gm, UUID.anphar, "none");
  await passTime(gm, "day");
  await expect(bed(player, UUID.anphar)).toContainText("Fratura");
  await expect(await passTime(gm, "next")).toContainText("Mended: fracture of the left arm");
  await expectTime(gm, 660 + 2 * DAY);
  await expect(bed(player, UUID.anphar)).not.toContainText("Fratura");
  expect(await unrolledDice(player)).toEqual([]);
});

test("no supplies, too soon, in a fight and the dead each say why, and change nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const wound = care(player, UUID.anphar, "level");
  const expectRefused = async (button, text: string) => {
    await expect(button).toContainText(text);
    await table.settle();
    const before = stored(table);
    await button.click({ force: true });
    await expect(notifications(player, "warning").filter({ hasText: text })).toBeVisible();
    await table.settle();
    expect(stored(table)).toBe(before);
  };
  await hurt(gm, UUID.anphar, "bludgeoning", "leftArm", 12);
  await openInfirmary(player);
  await expectRefused(wound, "Anfalor has no healing supplies");

  await giveItems(gm, UUID.anphar, { [SUPPLIES]: { quantity: 3 } });
  await scriptDice(player, [1, 2, 1, 1]);
  await expect(wound).toContainText("5+");
  await expect(await applied(player, () => wound.click())).toContainText("Next try in 1 hour");
  await advance(gm, HOUR - 60);
  await expectRefused(wound, "It is too soon to treat Anphar again: wait 1 min.");
  await advance(gm, 60);
  await expect(wound).toContainText("5+");
  await expect(await applied(player, () => wound.click())).toContainText(/used up.*Next try in 1 day/s);
  expect(await itemField(gm, UUID.anphar, SUPPLIES, "quantity")).toBe(0);
  await updateItem(gm, UUID.anphar, SUPPLIES, { "system.quantity": 1 });
  await expectRefused(wound, "wait 24 h");

  await advance(gm, DAY);
  await startFight(table, gm);
  await expectRefused(wound, "can't be done in a combat");
  await hurt(gm, UUID.orc, "slashing", "head", 20);
  await player.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Orc").setTarget(true));
  await expectRefused(care(player, UUID.orc, "level"), "Orc is dead");
});

test("rest and a centre run on the clock, and one card undoes a day", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await updateActor(gm, UUID.anfalor, { "system.resources.fadiga": 2 });
  await hurt(gm, UUID.anfalor, "fire", null, 2);
  await hurt(gm, UUID.anphar, "bludgeoning", "leftArm", 12);
  const sheet = await sheetOf(player, UUID.anfalor);
  await command(sheet, "infirmary").click();
  await closeCovered(sheet);
  await openInfirmary(gm);
  await expect(care(player, UUID.anfalor, "rest")).toContainText("Vigor after 2 days. ND Fácil, 6+");
  await applied(player, () => care(player, UUID.anfalor, "rest").click());
  await expect(care(gm, UUID.anphar, "centre")).toContainText("1 day and 12 hours");
  await applied(gm, () => care(gm, UUID.anphar, "centre").click());

  await expect(await passTime(gm, "day")).toContainText("Rest takes off 2 of Fadiga");
  await scriptDice(gm, [1, 2, 1, 3, 3]);
  const second = await passTime(gm, "day");
  await expect(lastCard(player)).toContainText(/no recovery \(Vigor 4\+, rolled 3\).*worsens to Ferido/s);
  await expect(lastCard(player)).toContainText("Leaves the healing centre");
  await expectLevel(player, UUID.anphar, "none");
  await expect(bed(player, UUID.anfalor).locator('[data-list="ahead"]')).toContainText(/2 days.*Moderado, 6\+/s);

  await pressCard(second, "undo");
  await expectStanding(second, "undone");
  await expectTime(gm, DAY);
  await expectLevel(player, UUID.anphar, "ferido");
  await expect(await passTime(gm, "day")).toContainText("Rest clears the wound levels");
  await expectLevel(player, UUID.anfalor, "none");
  await table.settle();
  expect(await countCards(gm, "news")).toBe(0);
  await expect(infirmary(gm).locator('[data-pass="next"]')).toHaveAccessibleDescription(/Nothing is due/);

  await hurt(gm, UUID.anfalor, "fire", null, 2);
  await applied(player, () => care(player, UUID.anfalor, "rest").click());
  await expect(care(player, UUID.anfalor, "rise")).toBeVisible();
  await hurt(gm, UUID.anfalor, "fire", null, 2);
  await expect(care(player, UUID.anfalor, "rest")).toBeVisible();
});

test("stabilising and a potion are on the action bar, and the GM heals by magic", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(gm, UUID.anfalor, { "pocao-de-cura": {} });
  await scriptDice(gm, [1, 2]);
  await hurt(gm, UUID.orc, "piercing", "torso", 18);
  await selectToken(player, "Anfalor");
  await targetToken(player, "Orc");
  await expectOff(player, "drink-pocao-de-cura", "Anfalor has nothing that magic would heal.");
  await scriptDice(player, [4, 5]);
  await expect(await applied(player, () => act(player, "stabilise"))).toContainText("Stable");
  await applied(player, () => act(player, "give-pocao-de-cura"));
  const level = () => gm.evaluate((uuid) => Object.values(fromUuidSync(uuid).model.state.wounds)[0].level, UUID.orc);
  expect([await level(), await itemField(gm, UUID.anfalor, "pocao-de-cura", "quantity")]).toEqual([
    "duplamenteFerido",
    0,
  ]);

  await selectToken(gm, "Orc");
  await openInfirmary(gm);
  await care(gm, UUID.orc, "mend").click();
  await expectStanding(await complete(gm, { levels: 3 }), "applied");
  await expectLevel(player, UUID.orc, "none");
  await closeWindow(infirmary(gm));
});
