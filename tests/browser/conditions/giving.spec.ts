import { BOARD, selectToken, tokenPoint } from "../support/canvas.ts";
import { cards, dealDamage, lastCard, pressCard, step, strike, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { entry, notifications, openCompendium, openTab, setSetting } from "../support/ui.ts";
import { advance, close, closePalette, expectIcons, expectLost, giveByForm, palette } from "./helpers.ts";
import { script, setUp, sheetOf, toggle } from "./helpers.ts";

test("with both switches off nothing shows or counts, and off and on again loses nothing", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const expectShown = async (shown: boolean) => {
    const packs = await openTab(gm, "compendium");
    await expect(packs.locator('[data-pack="ultenor.conditions"]')).toBeVisible({ visible: shown });
    await expect(packs.locator('[data-pack="ultenor.duellists"]')).toBeHidden();
    const hud = await palette(gm, "Anfalor");
    await expect(hud.locator('[data-status-id="prone"]')).toHaveCount(1);
    await expect(hud.locator('[data-status-id^="cond-"]')).toHaveCount(shown ? 62 : 0);
    await closePalette(gm, "Anfalor");
    const sheet = await sheetOf(gm, UUID.anfalor);
    await expect(sheet.locator(".ultenor-conditions")).toHaveCount(Number(shown));
    await close(sheet);
  };
  const influences = () => gm.evaluate((uuid) => fromUuidSync(uuid).model.influences.length, UUID.anfalor);

  await expectShown(false);
  await toggle(table, gm, UUID.anfalor, "curse");
  await expect(notifications(gm)).toContainText("The Condições de Combate rules are off.");
  await dealDamage(gm, UUID.orc, { type: "slashing", location: "torso", amount: 2 });
  await table.settle();
  await expectLost(gm, UUID.orc, 0);
  await (await openTab(gm, "items")).locator('[data-action="createEntry"]').click();
  await expect(gm.locator('dialog option[value="weapon"]')).toHaveCount(1);
  await expect(gm.locator('dialog option[value="combatCondition"]')).toHaveCount(0);
  await close(gm.locator("dialog.application"));

  await setSetting(gm, "ultenor.combatConditions", true);
  await toggle(table, gm, UUID.anfalor, "haemorrhage-2");
  await advance(table, gm, 10);
  await expectLost(gm, UUID.anfalor, 2);

  await setSetting(gm, "ultenor.combatConditions", false);
  await expectShown(false);
  await expectIcons(gm, UUID.anfalor, []);
  expect(await influences()).toBe(0);
  await advance(table, gm, 50);
  await table.reload(gm);

  await setSetting(gm, "ultenor.combatConditions", true);
  await expectShown(true);
  await expectIcons(gm, UUID.anfalor, ["haemorrhage-2"]);
  expect(await influences()).toBe(1);
  await advance(table, gm, 10);
  await expectLost(gm, UUID.anfalor, 4);
});

test("conditions come from the HUD, the compendium and the sheet, and name themselves on a roll", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await (await palette(gm, "Anfalor")).locator('[data-status-id="cond-curse"]').click();
  await closePalette(gm, "Anfalor");
  await expectIcons(gm, UUID.anfalor, ["curse"]);

  const pack = await openCompendium(gm, "ultenor.conditions");
  const spot = await tokenPoint(gm, "Orc");
  const board = await gm.locator(BOARD).boundingBox();
  const targetPosition = { x: spot.x - board.x, y: spot.y - board.y };
  await entry(pack, "Blessing").dragTo(gm.locator(BOARD), { targetPosition });
  await expectIcons(gm, UUID.orc, ["blessing"]);

  const sheet = await sheetOf(gm, UUID.anfalor);
  const drop = (uuid: string) =>
    sheet.locator(".ultenor-conditions").evaluate((section, uuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      section.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    }, uuid);
  const [fracture, impossible] = await gm.evaluate(async () => {
    const stock = await game.packs.get("ultenor.conditions").getDocuments();
    const system = { kind: "poisoned", grade: 7 };
    const made = await Item.implementation.create({ type: "combatCondition", name: "Worse", system });
    await made.sheet.render({ force: true });
    await made.sheet.close();
    return [stock.find((item) => item.system.slug === "cond-fracture").uuid, made.uuid];
  });
  await table.settle();
  const writes = table.writes.length;
  await drop(impossible);
  await expect(notifications(gm)).toContainText("Poisoned (combat condition) has no grade 7. Its highest is 4.");
  await drop(fracture);
  await expect(await giveByForm(gm, { location: "head" })).toContainText("Fracture needs an arm or a leg.");
  expect(table.writes).toHaveLength(writes);
  await expect(await giveByForm(gm, { location: "leftLeg" })).toHaveCount(0);
  await sheet.locator('[data-section-control="giveCondition"]').click();
  await giveByForm(gm, { condition: "cond-frightened" });
  await expect(sheet.locator(".ultenor-afflictions strong")).toHaveText([
    "Curse",
    /^Fracture · Left leg/i,
    "Frightened",
  ]);
  await sheet.getByLabel(/^End Fracture/).click();
  await expectIcons(gm, UUID.anfalor, ["curse", "frightened"]);
  await close(sheet);
  await close(pack);

  await selectToken(gm, "Anfalor");
  await script(gm, [1, 2]);
  const count = await cards(gm).count();
  await strike(gm, { by: UUID.anfalor, weapon: null, target: "Orc" });
  await expect(cards(gm)).toHaveCount(count + 1);
  await expect(step(lastCard(gm), "needed")).toContainText(/9\+.*Blessing \(target\).*Curse.*Frightened/s);

  await pressCard(cards(gm).first(), "undo");
  await expectIcons(gm, UUID.anfalor, ["frightened"]);
  await advance(table, gm, 20);
  await expectIcons(gm, UUID.anfalor, []);
  await expect(lastCard(gm)).toContainText("Ends: Frightened");
});
