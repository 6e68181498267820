import { act, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { cards, configure, expectStanding, lastCard, strike, updateActor, UUID } from "../support/cards.ts";
import { cardOfKind, setStatus, undo } from "../support/fight.ts";
import { expect, test } from "../support/test.ts";
import { notifications, tracker } from "../support/ui.ts";
import { applied, complete, expectTime, hurt } from "../tools/helpers.ts";
import { expectTurn, layPairs, roundNumber, uuidOf } from "./helpers.ts";

test("a player acts on their turn alone, the tracker counts, and they end the turn", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await updateActor(gm, UUID.orc, { "system.defence": "never", "system.attributes.agilidade": 30 });
  await selectToken(player, "Anfalor");
  await expectOff(player, "endTurn", "Anfalor is in no combat that has begun.");
  await expectOff(player, "pass", "Anfalor is in no combat that has begun.");
  await configure(gm, { mostActions: 3, vermelha: false });
  await startFight(table, gm, ["Orc", "Anfalor", "Anphar"]);
  const row = tracker(player).row("Anfalor");

  await strike(player, { target: "Orc", stay: true });
  await expect(notifications(player, "warning").last()).toHaveText("It is not Anfalor's turn. Orc is acting.");
  await expectOff(player, "endTurn", "It is not Anfalor's turn.");
  await expect(cards(gm)).toHaveCount(0);
  await expect(row.locator(".ultenor-actions")).toHaveText("Actions: 0");

  await tracker(gm).nextTurn();
  await player.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
  for (const [used, next] of [[], ["Next: −2"], ["None left"]].entries()) {
    await applied(player, () => strike(player));
    await expect(row.locator(".ultenor-actions")).toHaveText(`Actions: ${used + 1}`);
    await expect(row.locator(".ultenor-next")).toHaveText(next);
  }
  await expectOff(player, "ready", /Anfalor has/);
  await act(player, "endTurn");
  await expectTurn(gm, "Anphar");
});

test("passing and readying end the turn, and free the model until the round ends", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await updateActor(gm, UUID.orc, { "system.defence": "never", "system.attributes.agilidade": 30 });
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await selectToken(player, "Anfalor");
  const row = tracker(gm).row("Anfalor");

  await expect(await applied(player, () => act(player, "pass"))).toContainText("Pode agir a qualquer momento");
  await expectTurn(gm, "Orc");
  await expectOff(player, "pass", "Anfalor já está esperando para agir.");
  await undo(gm, await cardOfKind(gm, "wait"));
  await expectTurn(gm, "Anfalor");
  expect(await statusesOf(gm, UUID.anfalor)).toEqual([]);

  await act(player, "ready", { dialog: true });
  await expectStanding(await complete(player, { note: "<b>Se</b> o orc vier" }), "applied");
  await expect(lastCard(gm).locator("li")).toHaveText("<b>Se</b> o orc vier");
  await expectTurn(gm, "Orc");
  await expect(row.locator(".ultenor-timer")).toHaveText("Waiting to act: 1 round");
  await expect(row.locator(".ultenor-actions")).toHaveText("Actions: 0");
  await applied(player, () => strike(player, { target: "Orc", stay: true }));
  await expect(row.locator(".ultenor-actions")).toHaveText("Actions: 1");
  await expectTurn(gm, "Orc");

  await nextRound(table, gm);
  await expect(await cardOfKind(gm, "news")).toContainText(/waiting to act/i);
  await tracker(gm).nextTurn();
  await expectOff(player, "ready", "Não é a vez de Anfalor.");

  // The last of a round has nobody to hand the turn to.
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Anfalor").update({ initiative: -5 });
    await game.combat.update({ turn: game.combat.turns.length - 1 });
  });
  await act(player, "pass");
  await expect.poll(() => roundNumber(gm)).toBe(3);
  await expectTime(gm, 20);
});

test("those who can't act are skipped with the reason, and a round of nobody still ends", async ({ table }) => {
  layPairs(table, 2, { B2: { disposition: -2 } });
  const gm = await table.join("gm");
  const player = await table.join("player");
  const [a1, b1, a2, b2] = await Promise.all(["A1", "B1", "A2", "B2"].map((name) => uuidOf(gm, name)));
  await setStatus(gm, a1, "knockedOut");
  await table.settle();
  await startFight(table, gm, ["A1", "B1", "A2", "B2"]);
  const combat = tracker(gm);
  const tallies = (page) => page.locator("#combat .ultenor-factions .ultenor-faction");
  await expectTurn(gm, "B1");
  await expect(combat.row("A1").locator(".ultenor-skip")).toHaveText("Skipped: knocked out");
  await expect(combat.row("A1").locator(".ultenor-state")).toHaveText(["Knocked out", "Prone"]);
  await expect(combat.rows.locator(".ultenor-faction")).toHaveText(["Ally", "Enemy", "Ally", "Enemy"]);
  await expect(tallies(gm)).toHaveText(["Allies 1/2", "Enemies 2/2"]);
  await expect(tallies(gm).first()).toHaveAttribute("data-tooltip-text", "Still standing: A2");
  await expect(tallies(player)).toHaveText(["Allies 1/2", "Enemies 1/1", "Unknown 1/1"]);
  await expect(player.locator(".ultenor-ambush-button")).toHaveCount(0);

  await hurt(gm, a2, "bludgeoning", "head", 2);
  await combat.nextTurn();
  await expectTurn(gm, "B2");
  await combat.previousTurn();
  await expectTurn(gm, "B1");

  // Who is dazed now can act in the next round, so that round begins with them.
  await setStatus(gm, b1, "dead");
  await expect(combat.row("B1").locator(".ultenor-skip")).toHaveText("Can't act: dead");
  await combat.nextTurn();
  await combat.nextTurn();
  await expectTurn(gm, "A2");
  await expectTime(gm, 10);

  for (const uuid of [a2, b2]) await setStatus(gm, uuid, "paralysed");
  await expect(tallies(gm)).toHaveText(["Allies 0/2", "Enemies 0/2"]);
  await combat.nextTurn();
  await table.settle();
  expect(await roundNumber(gm)).toBe(3);

  await configure(gm, { skipUnable: false });
  await combat.nextTurn();
  await expectTurn(gm, "B1");
  await expect(combat.rows.locator(".ultenor-skip")).toHaveCount(0);
});

test("a player who ends the round's last turn skips the fallen, and moves the clock once", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm, ["Orc", "Anphar", "Anfalor"]);
  for (const uuid of [UUID.orc, ...[0, 1, 2, 3, 4].map(UUID.goblin)]) await setStatus(gm, uuid, "dead");
  await table.settle();
  await tracker(gm).nextTurn();
  await tracker(gm).nextTurn();
  await selectToken(player, "Anfalor");
  await expectTurn(player, "Anfalor");
  await player.keyboard.press("n");
  await player.keyboard.press("n");
  await expectTurn(gm, "Anphar");
  await table.settle();
  expect(await roundNumber(gm)).toBe(2);
  await expectTime(gm, 10);
});
