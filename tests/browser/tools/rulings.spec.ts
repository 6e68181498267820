import { row, showPage } from "../sheets/helpers.ts";
import { selectToken } from "../support/canvas.ts";
import { cards, expectStanding, lastCard, pressCard, UUID, woundsOf } from "../support/cards.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import * as gms from "./helpers.ts";
import { applied, chip, command, expectIcons, expectTime, hurt, level, sheetOf, useTool } from "./helpers.ts";

test("the GM edits, heals and removes a wound, confirms a death and revives", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await sheetOf(gm, UUID.anfalor);
  const press = (action: string) => applied(gm, () => command(sheet, action).click());
  const first = await hurt(gm, UUID.anfalor, "piercing", "rightArm", 7);
  await gms.advance(gm, 30);
  await showPage(sheet, "wounds");
  await command(sheet, "editWound").click();
  await expect(gms.form(gm).locator('[name="amount"]')).toHaveValue("7");
  await expectStanding(await gms.complete(gm, { amount: 11 }), "applied");
  expect(await woundsOf(gm, UUID.anfalor)).toMatchObject([{ level: "ferido", at: 0 }]);
  await showPage(sheet, "combat");
  await expect(row(sheet, "Longsword")).toContainText("is on the ground");
  await showPage(sheet, "wounds");
  await pressCard(first, "undo");
  await expect(notifications(gm, "warning")).toContainText("A later card builds on this one.");

  const healing = await press("healWound");
  await expect(level(sheet)).toHaveText("Unharmed");
  await pressCard(healing, "undo");
  await expect(level(sheet)).toHaveText("Ferido");
  const removal = await press("removeFact");
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
  await pressCard(removal, "undo");
  await expect(level(sheet)).toHaveText("Ferido");

  await hurt(gm, UUID.anfalor, "piercing", "torso", 20);
  await expect(chip(sheet, "dying")).toContainText("awaits the GM");
  await press("confirmDeath");
  await expectIcons(gm, UUID.anfalor, ["dead"]);
  await press("revive");
  await expect(level(sheet)).toHaveText("Unharmed");
  await expectIcons(gm, UUID.anfalor, []);
});

test("modifiers and conditions run out as the GM passes time, and undo gives it back", async ({ table }) => {
  const NAME = `D'Ávila <b>"&"</b>`;
  const gm = await table.join("gm");
  await selectToken(gm, "Orc");
  const sheet = await sheetOf(gm, UUID.orc);
  const forca = sheet.locator('[data-stat="forca"] .ultenor-roll b');
  const blessing = await useTool(gm, "condition", { name: NAME, what: "forca", amount: "+2", unit: "hour" });
  await expect(blessing).toContainText(NAME);
  await expect(blessing).toContainText("Força +2 for 1 hour");
  await useTool(gm, "condition", { what: "blind", length: 2 });
  await expect(forca).toHaveText("9");
  await expect(chip(sheet, "blind")).toContainText("3 rounds");

  const turno = await useTool(gm, "pass", { span: "turno" });
  await expect(turno).toContainText("Ends: blind");
  await expectIcons(gm, UUID.orc, []);
  await pressCard(turno, "undo");
  await expectTime(gm, 0);
  await expectIcons(gm, UUID.orc, ["blind"]);
  await gms.advance(gm, 30);
  await expect(cards(gm), "what an undone card told is news again").toHaveCount(4);
  await expect(lastCard(gm)).toContainText("Ends: blind");

  const day = await useTool(gm, "pass", { span: "day" });
  await expect(day).toContainText("Wears off: Força +2");
  await expect(forca).toHaveText("7");
  const wound = await hurt(gm, UUID.orc, "slashing", "leftLeg", 2);
  await pressCard(day, "undo");
  await expect(notifications(gm, "warning")).toContainText("Undo it first: Damage: Orc");
  await pressCard(wound, "undo");
  await expectStanding(wound, "undone");
  await pressCard(day, "undo");
  await expectTime(gm, 30);
  await expect(forca).toHaveText("9");
  await expect(cards(gm)).toHaveCount(6);
});

test("a status toggled as the token HUD and the tracker do sets or ends a fact", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const toggle = (status: string, options = {}, page = gm, uuid = UUID.anfalor) =>
    page.evaluate(
      async ([uuid, status, options]) => void (await fromUuidSync(uuid).toggleStatusEffect(status, options)),
      [uuid, status, options] as const,
    );
  await toggle("knockedOut");
  await expectIcons(player, UUID.anfalor, ["knockedOut", "prone"]);
  await toggle("knockedOut", {}, player);
  await expect(notifications(player, "warning")).toHaveText("Only a GM can do this.");
  await toggle("knockedOut", { active: true });
  await toggle("knockedOut");
  await expectIcons(player, UUID.anfalor, ["prone"]);
  await toggle("prone", {}, player);
  await expectIcons(player, UUID.anfalor, []);
  await expect(lastCard(gm)).toContainText("Stands up.");
  await expect(cards(gm)).toHaveCount(3);

  await toggle("dead", { overlay: true, active: true }, gm, UUID.goblin(2));
  await expectIcons(player, UUID.goblin(2), ["dead"]);
  await expectIcons(player, UUID.goblin(1), []);
  await toggle("dead", { overlay: true, active: false }, gm, UUID.goblin(2));
  await expectIcons(player, UUID.goblin(2), []);

  await scriptDice(gm, []);
  await hurt(gm, UUID.anfalor, "slashing", "head", 7);
  await toggle("bleeding");
  await expect(notifications(gm, "warning")).toContainText("comes from one of Anfalor's wounds");
  await expectIcons(player, UUID.anfalor, ["bleeding"]);
});
