import { act, expectOff } from "../support/bar.ts";
import { dragToken, selectToken, targetToken } from "../support/canvas.ts";
import { cards, configure, expectStanding, lastCard, pressCard, strike, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { answerDialog, notifications, tracker } from "../support/ui.ts";
import { alter, attack, cardOf, close, d20, d6, enlist, field, lines, marks } from "./helpers.ts";
import { press, script, setUpDuel, sheetOf, stored } from "./helpers.ts";

test("each house fumble does what it says, and the GM can edit the table", async ({ table }) => {
  test.slow();
  const gm = await setUpDuel(table);
  const states = async () => (await stored(gm, "Alrik")).weapons.map(({ state }) => state);
  const fumble = (row, ...more) => attack(gm, "Alrik", "Ork", [d20(20, row), ...more]);

  await expect(await fumble(9)).toContainText("This row of the table is a house rule.");
  await expect.poll(() => marks(gm, "Alrik")).toEqual(["Fallen"]);
  await expect(await attack(gm, "Alrik", "Ork", [d20(10)])).toContainText("−2 fallen (house)");
  await cardOf(gm, () => press(gm, "Alrik", "stand"));
  expect((await stored(gm, "Alrik")).prone).toBe(false);

  await fumble(13);
  await selectToken(gm, "Alrik");
  await expectOff(gm, "attack", "Alrik has no weapon in hand.");
  await cardOf(gm, () => act(gm, "duelPickUp"));
  expect(await states()).toEqual(["held", "stowed"]);

  await alter(gm, "Alrik", { constitution: 9 });
  const own = await fumble(17, d6(6, 5));
  expect((await lines(own)).slice(3)).toEqual([
    "Impact (PI) | 6 | 10",
    "Damage | 7",
    "Endurance | 5 | −5",
    "PV of Alrik | 30 → 23",
  ]);
  expect(await stored(gm, "Alrik")).toMatchObject({ wounds: 1, endurance: 25 });

  await press(gm, "Alrik", "editFumbles");
  const form = gm.locator(".ultenor-fumbles");
  await form.locator('[name="row4"]').selectOption("break");
  await form.locator('button[type="submit"]').click();
  await expect(form).toHaveCount(0);
  await expect(await fumble(4)).toContainText(/Weapon broken.*house rule/s);
  expect(await states()).toEqual(["broken", "stowed"]);
  await press(gm, "Alrik", "hold");
  await press(gm, "Alrik", "repair");
  await expect.poll(states).toEqual(["stowed", "held"]);

  await alter(gm, "Ork", { pv: { value: 4 } });
  const last = await attack(gm, "Alrik", "Ork", [d20(2, 20), d6(6)]);
  await expect(last).toContainText(/Dagger.*Ork is out of the fight/s);
  await expectOff(gm, "attack", "Ork is out of the fight.");
});

test("the sheet reads numbers as typed, keeps weapons, and shows exact odds", async ({ table }) => {
  const gm = await setUpDuel(table, { lang: "pt-BR" });
  await targetToken(gm, "Ork");
  const sheet = await sheetOf(gm, "Alrik");
  const type = async (path, text) => {
    await field(sheet, path).fill(text);
    await field(sheet, path).press("Tab");
    await table.settle();
  };
  const odds = sheet.locator(".ultenor-duel-odds dd");
  await expect(odds).toHaveText(["34%", "4%", "9%", "0%", "2,17"]);
  await alter(gm, "Ork", { wounds: 2 });
  await expect(odds.first()).toHaveText("44,5%");

  await type("weapons.0.bonus", "−2");
  await type("weapons.0.attack", " +12 ");
  await type("endurance", "");
  await type("weapons.0.parry", "6,5");
  await expect(notifications(gm).filter({ hasText: /Aparada \(PRD\).*6,5/ })).toBeVisible();
  await expect(field(sheet, "weapons.0.parry")).toHaveValue("7");
  await expect(field(sheet, "weapons.0.name")).toHaveAttribute("placeholder", "Machado de batalha");
  const name = `D'Ávila <b>"&"</b>`;
  await type("weapons.0.name", name);
  await sheet.locator('[data-action="addWeapon"]').click();
  await expect(sheet.locator("[data-weapon]")).toHaveCount(3);
  await sheet.locator('[data-weapon="1"] [data-action="removeWeapon"]').click();
  await answerDialog(gm, "yes");
  await expect(sheet.locator("[data-weapon]")).toHaveCount(2);
  expect(await stored(gm, "Alrik")).toMatchObject({
    endurance: null,
    weapons: [{ name, bonus: -2, attack: 12, parry: 7, state: "held" }, { slug: "duel-weapon" }],
  });

  await script(gm, d20(13));
  await sheet.locator('[data-action="attack"]').dblclick();
  await table.settle();
  await expect(cards(gm).locator(".ultenor-title")).toHaveText([name]);
});

test("a duellist and an Ultenor actor can't attack each other, and share a fight in peace", async ({ table }) => {
  const gm = await setUpDuel(table, {}, [{ actor: "anfalor", x: 8.75, y: 11.25 }]);
  await enlist(gm);
  await tracker(gm).begin();
  await table.settle();
  await tracker(gm).nextRound();
  await configure(gm, { enforceTurns: false });
  await table.settle();
  const before = table.writes.length;

  await selectToken(gm, "Alrik");
  await targetToken(gm, "Anfalor");
  await expectOff(gm, "attack", "Anfalor is not a duellist. Duellists fight only each other.");
  await selectToken(gm, "Anfalor");
  await strike(gm, { by: UUID.anfalor, target: "Ork", stay: true });
  await expect(notifications(gm).filter({ hasText: "Ork is not an Ultenor character or creature." })).toBeVisible();
  // Every action of the bar looks at the target as its group is drawn.
  for (const group of await gm.locator(".ultenor-action-bar [data-opens]").all()) {
    await group.click();
    await gm.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  const damage = await gm.evaluate(() =>
    game.ultenor.applyDamage(
      game.actors.find(({ name }) => name === "Alrik"),
      { type: "fire", amount: 5 },
    ),
  );
  expect(damage).toBeNull();
  await table.settle();
  expect(table.writes.slice(before)).toEqual([]);

  // The table's rules don't bind a duellist, so its move is no card.
  const told = await cards(gm).count();
  await dragToken(gm, "Alrik", { dx: 600 });
  await table.settle();
  await expect(cards(gm)).toHaveCount(told);
});

test("own parries, two blows struck while no GM is there, and a secret foe", async ({ table }) => {
  test.slow();
  const gm = await setUpDuel(table);
  await alter(gm, "Alrik", { ownDice: true });
  await configure(gm, { hideNpcs: true });
  const player = await table.join("player");

  const blow = await attack(gm, "Ork", "Alrik", [d20(9)], "declared");
  await script(player, d20(8));
  await script(gm, d6(5));
  await pressCard(lastCard(player), "carryOn");
  await expectStanding(blow, "applied");
  await expect(lastCard(player)).not.toContainText("Ork");
  await expect
    .poll(() => lines(lastCard(player)))
    .toEqual(["Attack | 9 | ? | Hit", "Parry | 8 | ? | Failed", "Impact (PI) | 5 | ?", "Damage | ?"]);
  expect((await stored(gm, "Alrik")).pv.value).toBe(27);

  await enlist(gm);
  await expect(tracker(player).rows).toHaveCount(2);
  await expect(tracker(player).row("Alrik")).toContainText("PV 27/30");
  expect(await player.locator("#combat").innerHTML()).not.toMatch(/\bOrk\b|PV 20/);

  await table.leave(gm);
  const waiting = [];
  for (const impact of [6, 1]) waiting.push(await attack(player, "Alrik", "Ork", [d20(2, 20), d6(impact)], "rolled"));
  const sheet = await sheetOf(player, "Alrik");
  await expect(sheet.locator('[data-action="attack"]')).toHaveText("Attack A stranger");
  await expect(sheet.locator('.ultenor-duel-odds, [data-action="beat"], [data-action="editFumbles"]')).toHaveCount(0);
  await close(sheet);
  await table.join("gm");
  for (const card of waiting) await expectStanding(card, "applied");
  expect(await stored(player, "Ork")).toMatchObject({ pv: { value: 9 }, wounds: 1 });
  const sizes = await player.evaluate(() => game.messages.map((message) => JSON.stringify(message.toObject()).length));
  expect(Math.max(...sizes)).toBeLessThan(4096);
});
