import { act, actorUuid, expectOff, startFight } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { configure, expectStanding, pressCard } from "../support/cards.ts";
import { cardOfKind } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { tracker } from "../support/ui.ts";
import { applied, complete } from "../tools/helpers.ts";
import { expectTurn, roundNumber } from "./helpers.ts";

test("aiming ends the turn, and the aimers shoot after everyone else, in their order", async ({ table }) => {
  const [anfalor, , anphar] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 10, y: 8, facing: 270 },
      { actor: "goblin", x: 30, y: 10, facing: 90, system: { attributes: { agilidade: 30 } } },
      { actor: "anphar", x: 10, y: 13, facing: 270 },
      { actor: "orc", x: 30, y: 18, facing: 90 },
    ],
  });
  const gm = await table.join("gm");
  const player = await table.join("player");
  for (const token of [anfalor, anphar])
    await giveItems(gm, actorUuid(token), { arco: { equipped: true }, flechas: {} });
  await startFight(table, gm, ["Anfalor", "Goblin", "Anphar", "Orc"]);
  const combat = tracker(gm);
  const aim = async (page, name) => {
    await selectToken(page, name);
    await targetToken(page, "Goblin");
    await act(page, "aim");
    await expectStanding(await complete(page), "applied");
  };

  await aim(player, "Anfalor");
  await expectTurn(gm, "Goblin");
  await pressCard(await cardOfKind(gm, "aim"), "undo");
  await expectTurn(gm, "Anfalor");
  await aim(player, "Anfalor");
  await expect(combat.row("Anfalor").locator(".ultenor-aim")).toHaveText("Shoots last");
  await expectOff(player, "aimedShot", "Anfalor is aiming, and shoots after everyone else.");
  await combat.nextTurn();
  await aim(gm, "Anphar");
  await expectTurn(gm, "Orc");

  await combat.nextTurn();
  await expect(combat.rows.locator(".ultenor-aim")).toHaveText(["Shoots now", "Shoots last"]);
  await combat.previousTurn();
  await expectTurn(gm, "Orc");
  await combat.nextTurn();
  await player.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
  await applied(player, () => act(player, "aimedShot"));
  await act(player, "endTurn");
  await expectTurn(gm, "Anphar");
  expect(await roundNumber(gm)).toBe(1);
  await combat.nextTurn();
  await expectTurn(gm, "Anfalor");
  expect(await roundNumber(gm)).toBe(2);
  await combat.previousTurn();
  await expectTurn(gm, "Anphar");

  await combat.nextTurn();
  await configure(gm, { aimersLast: false });
  await aim(player, "Anfalor");
  await applied(player, () => act(player, "aimedShot"));
  await expectTurn(gm, "Anfalor");
});
