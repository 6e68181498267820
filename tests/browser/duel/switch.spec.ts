import { readLanguage } from "../../../tools/build/system.ts";
import { actionButton, bar, expectOff } from "../support/bar.ts";
import { selectToken, tokenPoint } from "../support/canvas.ts";
import { cards, expectStanding, pressCard } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { answerDialog, closeWindow, openSettings, openTab, setSetting, tracker } from "../support/ui.ts";
import { fact } from "../table/helpers.ts";
import { alter, attack, cardOf, close, d20, d6, enlist, field, lines, marks } from "./helpers.ts";
import { press, script, setUpDuel, sheetOf, stored } from "./helpers.ts";

const packEntry = async (page) => (await openTab(page, "compendium")).locator('[data-pack="ultenor.duellists"]');

async function createDialog(page) {
  await (await openTab(page, "actors")).locator('[data-action="createEntry"]').click();
  return page.locator("dialog.application");
}

test("a new world shows only the switch, which brings the rest", async ({ table }) => {
  const gm = await table.join("gm");
  await expect(await packEntry(gm)).toBeHidden();
  await expect(gm.locator('[data-pack="ultenor.combatants"]')).toBeVisible();
  const dialog = await createDialog(gm);
  await expect(dialog.locator("option")).toHaveText(["Character", "Creature"]);
  await closeWindow(dialog);
  const settings = await openSettings(gm);
  await expect(settings.locator('[name^="ultenor.duel"]')).toHaveCount(1);
  await expect(settings.locator('[name="ultenor.duel"]')).not.toBeChecked();
  await closeWindow(settings);

  await setSetting(gm, "ultenor.duel", true);
  await expect(await packEntry(gm)).toBeVisible();
  await (await createDialog(gm)).locator("select").selectOption({ label: "Duellist" });
  await answerDialog(gm, "ok");
  const sheet = gm.locator(".ultenor-duellist");
  await expect(sheet.locator(".ultenor-tiles .ultenor-figure")).toHaveText(["5", "10", "8", "8"]);
  await expect(sheet.locator(".ultenor-portrait")).toHaveAttribute("src", /types\/duellist\.svg$/);
});

test("switching off hides a duel under way, and switching on again finds it whole", async ({ table }) => {
  test.slow();
  const gm = await setUpDuel(table);
  const fight = tracker(gm);
  await enlist(gm);
  await script(gm, d6(1, 6));
  await cardOf(gm, fight.begin);
  await table.settle();
  await attack(gm, "Alrik", "Ork", [d20(1, 7), d6(4)]);
  const before = [await stored(gm, "Alrik"), await stored(gm, "Ork")];

  await setSetting(gm, "ultenor.duel", false);
  await fight.nextRound();
  await table.settle();
  await table.reload(gm);
  await selectToken(gm, "Alrik");
  const sheet = await sheetOf(gm, "Ork");
  await expect(sheet).toContainText("A GM can switch it on in the game's settings");
  await expect(sheet.locator(".ultenor-page :is(input, button)")).toHaveCount(0);
  await expect(bar(gm)).toHaveCount(0);
  await expect(fight.rows.locator(".ultenor-duelling")).toHaveCount(0);
  await expect(await packEntry(gm)).toBeHidden();
  expect(await marks(gm, "Ork")).toEqual([]);
  await expect(cards(gm)).toHaveCount(2);

  // The round that began meanwhile is rolled now.
  await script(gm, d6(6, 1));
  expect(await lines(await cardOf(gm, () => setSetting(gm, "ultenor.duel", true)))).toEqual([
    "Alrik | 1 | 7",
    "Ork | 6 | 7",
  ]);
  await expect(field(sheet, "pv.value")).toHaveValue("6");
  await expect.poll(() => marks(gm, "Ork")).toEqual(["Bleeding"]);
  expect([await stored(gm, "Alrik"), await stored(gm, "Ork")]).toEqual(before);
});

test("a duel in French shows no string that French lacks", async ({ table }) => {
  test.slow();
  const gm = await setUpDuel(table, { lang: "fr" });
  // The core's compendia are translated in the background, as the game starts.
  await table.settle();
  await gm.evaluate(() => {
    const localize = game.i18n.localize.bind(game.i18n);
    globalThis.asked = new Set();
    game.i18n.localize = (key) => (globalThis.asked.add(key), localize(key));
  });
  await alter(gm, "Ork", { endurance: 20 });
  await selectToken(gm, "Alrik");
  await expectOff(gm, "attack", "Il n’y a pas de cible.");
  const critical = await attack(gm, "Alrik", "Ork", [d20(1, 7), d6(4, 1, 2)]);
  expect((await lines(critical)).slice(1)).toEqual([
    "Attaque | 1 | ≤ 11 | Coup critique",
    "Parade | 7 | > 4 | Ratée",
    "Impact (PI) | 4 | 16",
    "Dégâts (BL) | 14",
    "Endurance | 1 | 2 | −3",
    "PV\u00a0: Ork | 20 → 6",
  ]);
  await expect(critical).toContainText("Hache de bataille");
  await pressCard(critical, "undo");
  await expectStanding(critical, "undone");
  await attack(gm, "Ork", "Alrik", [d20(20, 4, 20, 13)]);
  await expect(await actionButton(gm, "duelPickUp")).toContainText("Ramasser");
  await cardOf(gm, () => press(gm, "Alrik", "pickUp"));
  await cardOf(gm, () => press(gm, "Ork", "beat"));
  await cardOf(gm, () => press(gm, "Ork", "restore"));
  await press(gm, "Ork", "editFumbles");
  await closeWindow(gm.locator(".ultenor-fumbles"));
  const sheet = await sheetOf(gm, "Ork");
  await expect(sheet).toContainText("Points de vie (PV)");
  await close(sheet);
  await enlist(gm);
  await script(gm, d6(6, 5));
  await expect(await cardOf(gm, tracker(gm).begin)).toContainText("Alrik frappe avant Ork");
  await table.settle();

  const french = await readLanguage("fr");
  const asked = await gm.evaluate(() => [...globalThis.asked].filter((key) => /^(ULTENOR|TYPES)\./.test(key)));
  expect(asked).toEqual(expect.arrayContaining(["ULTENOR.Card.verdict.undo", "ULTENOR.Bar.title"]));
  // The readout under the pointer is the table's, and no part of the duel.
  expect(asked.filter((key) => !(key in french) && !key.startsWith("ULTENOR.Table."))).toEqual([]);
});

test("the readout gives a duellist no field of view, and with the duel off a rewind restores no order", async ({
  table,
}) => {
  test.slow();
  const gm = await setUpDuel(table);
  await selectToken(gm, "Alrik");
  const { x, y } = await tokenPoint(gm, "Ork");
  await gm.mouse.move(x, y);
  await expect(fact(gm, "nearness")).toBeVisible();
  await expect(fact(gm, "sight")).toHaveCount(0);

  await enlist(gm);
  await script(gm, d6(1, 1, 6, 6));
  await cardOf(gm, tracker(gm).begin);
  await cardOf(gm, tracker(gm).nextRound);
  await setSetting(gm, "ultenor.duel", false);
  await tracker(gm).previousRound();
  await table.settle();
  expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([12, 11]);
});
