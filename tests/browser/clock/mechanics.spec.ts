import { row, showPage } from "../sheets/helpers.ts";
import { dragToken, targetToken } from "../support/canvas.ts";
import {
  closeIn,
  drawnLevel,
  expectStanding,
  lastCard,
  step,
  strike,
  updateActor,
  updateItem,
  UUID,
} from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { closeWindow, notifications } from "../support/ui.ts";
import { advance, applied, cardOf, chip, command, expectIcons, hurt, level, sheetOf } from "../tools/helpers.ts";

/** So that no wound here incapacitates by bringing an attribute to zero. */
const TOUGH = { "system.attributes": { agilidade: 12, forca: 12, intelecto: 12, porte: 12, percepcao: 12 } };

test("a sword is dropped, picked up, gripped in pain, and lost with the hand", async ({ table }) => {
  const gm = await table.join("gm");
  await updateActor(gm, UUID.anfalor, TOUGH);
  await updateItem(gm, UUID.anfalor, "combate-armado-corte", { "system.rank": 0 });
  await targetToken(gm, "Goblin");
  await closeIn(gm, UUID.anfalor);
  const sheet = await sheetOf(gm, UUID.anfalor);
  const sword = row(sheet, "Longsword");
  const warned = (text: string) => expect(notifications(gm, "warning").filter({ hasText: text })).toBeVisible();
  await scriptDice(gm, []);
  await hurt(gm, UUID.anfalor, "piercing", "rightArm", 7);
  await command(sword, "attack").click();
  await warned("Longsword is on the ground.");

  await hurt(gm, UUID.anfalor, "bludgeoning", "rightArm", 12);
  await advance(gm, 20);
  await scriptDice(gm, [3, 3, 3, 4, 1, 2]);
  await expect(await applied(gm, () => command(sword, "pickUp").click())).toContainText(
    "Can't keep hold of Longsword.",
  );
  await expect(await applied(gm, () => command(sword, "pickUp").click())).toContainText("Picks up Longsword.");
  const attack = await applied(gm, () => command(sword, "attack").click());
  await expect(step(attack, "grip")).toContainText("Failure");
  await expect(step(attack, "attack")).toHaveCount(0);

  await showPage(sheet, "wounds");
  await applied(gm, () => command(sheet, "healWound").click());
  await showPage(sheet, "combat");
  await scriptDice(gm, [1]);
  await hurt(gm, UUID.anfalor, "slashing", "rightArm", 13);
  await advance(gm, 30);
  await command(sword, "attack").click();
  await warned("Anfalor's right hand can't hold Longsword.");
  await command(sword, "holdSecondary").click();
  await expect(sword.locator(".ultenor-problem")).toHaveCount(0);
});

test("a lodged weapon is pulled out, and one blow fells a goblin", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await hurt(gm, UUID.goblin(), "piercing", "leftArm", 9);
  await expect.poll(() => drawnLevel(player, UUID.goblin())).toBe("Incapacitado");
  await expectIcons(player, UUID.goblin(), ["incapacitated"]);

  await updateActor(gm, UUID.orc, { ...TOUGH, "system.defence": "never" });
  await updateItem(gm, UUID.anfalor, "espada-longa", { system: { type: "piercing", damage: 5, potencia: 0 } });
  await table.settle();
  await strike(player, { weapon: "espada-longa", target: "Orc", dice: [6, 6, 5] });
  await expectStanding(lastCard(player), "applied");
  const sword = row(await sheetOf(player, UUID.anfalor), "Longsword");
  await expect(sword).toContainText("is stuck in a wound");
  await expect(await applied(player, () => command(sword, "retrieve").click())).toContainText("weapon pulled out");
  await expect(sword.locator(".ultenor-problem")).toHaveCount(0);
  await expect(level(await sheetOf(gm, UUID.orc))).toHaveText("Duplamente Ferido");
});

test("an injured leg is tested to stand and to walk", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await updateActor(gm, UUID.anfalor, TOUGH);
  await scriptDice(gm, [1]);
  await hurt(gm, UUID.anfalor, "slashing", "leftLeg", 12);
  await advance(gm, 20);
  const sheet = await sheetOf(player, UUID.anfalor);
  const stand = () => command(sheet, "standUp").click();
  await scriptDice(player, [1, 1]);
  await expect(await applied(player, stand)).toContainText("Can't stand until the wound heals.");
  await stand();
  await expect(notifications(player, "warning")).toHaveText("A wound keeps Anfalor from standing.");
  const gmsSheet = await sheetOf(gm, UUID.anfalor);
  await showPage(gmsSheet, "wounds");
  await applied(gm, () => command(gmsSheet, "healWound").click());

  await hurt(gm, UUID.anfalor, "bludgeoning", "rightLeg", 11);
  await advance(gm, 20);
  await table.settle();
  await applied(player, stand);
  await expect(chip(sheet, "prone")).toHaveCount(0);
  await closeWindow(sheet);
  await scriptDice(player, [3, 3, 3, 4]);
  const moves = () => table.writes.filter(({ documentName }) => documentName === "Token").length;
  const before = moves();
  const fall = await cardOf(player, () => dragToken(player, "Anfalor", { dx: -150, refused: true }));
  await expect(fall).toContainText("The leg gives way");
  await table.settle();
  expect(moves()).toBe(before);
  await dragToken(player, "Anfalor", { dx: -150 });
  expect(await unrolledDice(player)).toEqual([]);
});
