import { act, actionButton, expectOff } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { cards, expectStanding, pressCard, step } from "../support/cards.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test, unrolledDice } from "../support/test.ts";
import { importEntries, notifications, setSetting, tracker } from "../support/ui.ts";
import { attack, cardOf, close, d20, d6, enlist, field, lines, marks, placeDuellists } from "./helpers.ts";
import { press, script, setUpDuel, sheetOf, stored } from "./helpers.ts";

test("the example's three rounds, die for die, then taken back", async ({ table }) => {
  test.slow();
  layOut(table, {});
  const gm = await table.join("gm");
  await setSetting(gm, "ultenor.duel", true);
  await importEntries(gm, "ultenor.duellists", "Alrik", "Ork");
  await table.settle();
  await placeDuellists(gm);
  await enlist(gm);
  const player = await table.join("player");
  const fight = tracker(gm);
  const round = async (begin, ork, alrik) => {
    await script(gm, d6(ork, alrik));
    const card = await cardOf(gm, begin);
    await table.settle();
    await expect(fight.current).toContainText("Alrik");
    return card;
  };

  expect(await lines(await round(fight.begin, 4, 6))).toEqual(["Alrik | 6 | 12", "Ork | 4 | 9"]);
  await selectToken(player, "Alrik");
  await targetToken(player, "Ork");
  await expect(await actionButton(player, "attack")).toContainText("34%");
  await script(player, d20(3, 9), d6(3));
  const first = await cardOf(gm, () => act(player, "attack"));
  expect(await lines(first)).toEqual([
    "Chance to land | 34%",
    "Attack | 3 | ≤ 11 | Hit",
    "Parry | 9 | > 8 | Failed",
    "Impact (PI) | 3 | 7",
    "Damage | 5",
    "PV of Ork | 20 → 15",
  ]);
  await expectOff(player, "attack", "Alrik has already used this round's attack.");
  await act(player, "endTurn");
  await expectOff(player, "attack", "It is not Alrik's turn.");
  const parried = await attack(gm, "Ork", "Alrik", [d20(9, 4)]);
  expect((await lines(parried)).slice(1)).toEqual(["Attack | 9 | ≤ 10 | Hit", "Parry | 4 | ≤ 7 | Parried"]);

  const tie = await round(fight.nextTurn, 4, 3);
  expect(await lines(tie)).toEqual(["Alrik | 3 | 9", "Ork | 4 | 9"]);
  await expect(tie).toContainText("Alrik strikes before Ork, on the higher base INI.");
  expect((await lines(await attack(player, "Alrik", "Ork", [d20(13)]))).slice(1)).toEqual([
    "Attack | 13 | > 11 | Miss",
  ]);
  await fight.nextTurn();
  const fumble = await attack(gm, "Ork", "Alrik", [d20(20, 4, 18)]);
  expect((await lines(fumble)).slice(1)).toEqual([
    "Attack | 20 | > 10 | Fumble",
    "Fumble table | 4",
    "Free attack by Alrik | 18 | > 11 | Miss",
  ]);
  await expect(fumble).toContainText("Ork: Disoriented");
  await expect(fumble).not.toContainText("house");

  const slowed = await round(fight.nextTurn, 4, 3);
  expect(await lines(slowed)).toEqual(["Alrik | 3 | 9", "Ork | 4 | 7"]);
  await expect(slowed).toContainText("−2 last round's fumble");
  const critical = await cardOf(gm, () => attack(player, "Alrik", "Ork", [d20(1, 7), d6(4)]));
  expect((await lines(critical)).slice(1)).toEqual([
    "Attack | 1 | ≤ 11 | Critical",
    "Parry | 7 | > 4 | Failed",
    "Impact (PI) | 4 | 16",
    "Damage | 14",
    "PV of Ork | 15 → 1",
  ]);
  await expect(step(critical, "impact")).toContainText("4 rolled +4 weapon's bonus +8 doubled by a critical");
  await expect(critical).toContainText("From 16 PI, above CN 9.");
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(20);

  const sheet = await sheetOf(gm, "Ork");
  await expect(field(sheet, "pv.value")).toHaveValue("1");
  await expect(field(sheet, "wounds")).toHaveValue("2");
  await expect(sheet.locator(".ultenor-tiles .ultenor-figure")).toHaveText(["−1", "6", "4", "6"]);
  await close(sheet);
  const ruling = await cardOf(gm, () => press(gm, "Ork", "beat"));
  await expect(fight.row("Ork")).toContainText(/PV 1\/20.*Out of the fight.*Serious wounds: 2/);
  await expect.poll(() => marks(player, "Ork")).toEqual(["Bleeding", "Out of the fight"]);
  await expect(fight.row("Ork")).toContainText("Skipped: defeated");
  expect((await stored(gm, "Alrik")).pv.value).toBe(30);
  // The Ork's token is unlinked.
  expect(await gm.evaluate(() => game.actors.find(({ name }) => name === "Ork").system.pv.value)).toBe(20);

  await pressCard(fumble, "undo");
  await expect(notifications(gm).filter({ hasText: "Undo it first: The GM's word: Ork" })).toBeVisible();
  for (const card of [ruling, first]) {
    await pressCard(card, "undo");
    await expectStanding(card, "undone");
  }
  expect(await stored(player, "Ork")).toMatchObject({ pv: { value: 6 }, wounds: 2, beaten: false });
  for (const card of [critical, fumble]) {
    await pressCard(card, "undo");
    await expectStanding(card, "undone");
  }
  await table.settle();
  expect(await stored(player, "Ork")).toMatchObject({ pv: { value: 20 }, wounds: 0, stumbles: [] });
  expect(await marks(player, "Ork")).toEqual([]);
  await expect(await actionButton(player, "attack")).toHaveAttribute("aria-disabled", "false");
});

test("a round is rolled once, with two GMs and after a rewind, and a hidden duellist's in secret", async ({
  table,
}) => {
  const gm = await setUpDuel(table, {}, [{ actor: "anfalor", x: 30, y: 20 }]);
  const other = await table.join("gm2");
  await enlist(gm);
  await script(other);
  const fight = tracker(gm);
  const order = async () => {
    await table.settle();
    return gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  };
  await gm.evaluate(() => game.combat.combatants.contents[0].update({ initiative: 8 }));
  // What the tracker rolls before the fight stands for the first round.
  await script(gm, d6(1));
  await fight.roll("Ork");
  await script(gm, d6(3));
  await cardOf(gm, fight.begin);
  expect(await order()).toEqual(["Alrik 9", "Anfalor 8", "Ork 6"]);

  await gm.evaluate(() => game.combat.combatants.find(({ name }) => name === "Ork").update({ hidden: true }));
  await script(gm, d6(1, 6));
  await fight.nextRound();
  await expect(cards(gm)).toHaveCount(3);
  expect(await order()).toEqual(["Ork 11", "Anfalor 8", "Alrik 7"]);
  await expect(fight.current).toContainText("Ork");
  const audiences = await gm.evaluate(() =>
    game.messages.contents
      .slice(-2)
      .map(({ system, whisper }) => [system.input.entrants[0].party.name, whisper.length]),
  );
  expect(audiences).toEqual([
    ["Alrik", 0],
    ["Ork", 2],
  ]);

  await fight.previousRound();
  expect(await order()).toEqual(["Alrik 9", "Anfalor 8", "Ork 6"]);
  await fight.nextRound();
  expect(await order()).toEqual(["Ork 11", "Anfalor 8", "Alrik 7"]);
  await expect(fight.current).toContainText("Ork");
  await expect(cards(gm)).toHaveCount(3);
  expect(await unrolledDice(gm)).toEqual([]);
});
