import { createItem } from "../magic/helpers.ts";
import { act, bar, expectOff, nextRound, startFight } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { expectStanding, lastCard, pressCard, UUID } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { expect, test } from "../support/test.ts";
import { notifications, tracker } from "../support/ui.ts";
import { countCards } from "../tools/helpers.ts";
import {
  advance,
  cardOf,
  close,
  expectIcons,
  expectLost,
  giveByForm,
  script,
  setUp,
  sheetOf,
  toggle,
} from "./helpers.ts";

test("damage comes once a round on one card, with two GMs, a rewind and an undo", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await table.join("gm2");
  await startFight(table, gm);
  await toggle(table, gm, UUID.anfalor, "poisoned-3");
  await toggle(table, gm, UUID.orc, "suffocation-1");
  await nextRound(table, gm);
  await expectLost(gm, UUID.anfalor, 3);
  await expectLost(gm, UUID.orc, 5);
  await expect(await cardOf(gm, "conditionRound")).toContainText(/Poisoned: high.*PV −3.*Suffocation.*PV −5/s);

  await tracker(gm).previousRound();
  await expect(tracker(gm).row("Orc")).toContainText("Suffocation: choked");
  await nextRound(table, gm);
  await expectLost(gm, UUID.anfalor, 3);
  await pressCard(await cardOf(gm, "conditionRound"), "undo");
  await expectLost(gm, UUID.anfalor, 0);
  expect(await countCards(gm, "conditionRound")).toBe(1);
  await nextRound(table, gm);
  await expectLost(gm, UUID.anfalor, 3);

  await selectToken(gm, "Anfalor");
  await expectOff(gm, "cond-antidote", "Anfalor has no antidote.");
  await giveItems(gm, UUID.anfalor, { "cond-antidote": {} });
  await act(gm, "cond-antidote");
  await expectIcons(gm, UUID.anfalor, []);
  await expect.poll(() => itemField(gm, UUID.anfalor, "cond-antidote", "quantity")).toBe(0);

  await advance(table, gm, 7 * 86_400);
  await expectLost(gm, UUID.orc, 30);
  await expectLost(gm, UUID.anfalor, 3);
  await expectIcons(gm, UUID.orc, ["suffocation-1", "prone"]);
  expect(await countCards(gm, "conditionRound")).toBe(3);
});

test("bleeding worsens, a tourniquet holds, and fire spreads until it is put out", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await selectToken(gm, "Anfalor");
  await toggle(table, gm, UUID.anfalor, "bleeding-3");
  await script(gm, [4, 1]);
  await advance(table, gm, 10);
  await expectIcons(gm, UUID.anfalor, ["haemorrhage-1"]);
  await expect(lastCard(gm)).toContainText(/d12: 4.*Ends: Bleeding: large.*Begins: External Haemorrhage 1/s);
  await toggle(table, gm, UUID.anfalor, "haemorrhage-3");
  await act(gm, "cond-tourniquet");
  await expectIcons(gm, UUID.anfalor, ["haemorrhage-1"]);
  await giveItems(gm, UUID.anfalor, { "pocao-de-cura": {} });
  await act(gm, "cond-potion");
  await expectIcons(gm, UUID.anfalor, []);

  await toggle(table, gm, UUID.anfalor, "fire-1", "bleeding-1");
  await expectOff(gm, "cond-staunch", "Anfalor can't do that. On Fire: clothes.");
  await script(gm, [1, 1]);
  await advance(table, gm, 30);
  await expectIcons(gm, UUID.anfalor, ["fire-3", "bleeding-1"]);
  await expectLost(gm, UUID.anfalor, 6);
  await script(gm, [5, 4]);
  await act(gm, "cond-extinguish");
  await expectIcons(gm, UUID.anfalor, ["bleeding-1"]);
  await act(gm, "cond-staunch");
  await expectIcons(gm, UUID.anfalor, []);
});

test("a player's pools bring their conditions, in Portuguese", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  const player = await table.join("player", { lang: "pt-BR" });
  const sheet = await sheetOf(player, UUID.anfalor);
  const pool = (name: string) => sheet.locator(`[data-section-control="${name}"]`);
  const type = async (field, text: string) => {
    await field.fill(text);
    await field.press("Tab");
    await table.settle();
  };
  const listed = sheet.locator(".ultenor-afflictions strong");
  await expect(sheet.locator(".ultenor-conditions")).toContainText("Apto");
  await expect(pool("giveCondition")).toHaveCount(0);
  await type(sheet.locator('[name="system.vitals.pv.max"]'), "20");
  await expect(pool("pv")).toHaveValue("20");
  await type(pool("pv"), "4");
  await type(pool("pm"), "0");
  await type(pool("cf"), "0");
  await expect(listed).toHaveText(["Perto da Morte", "Exaustão Mística", "Exaustão Física"]);
  await expect(sheet).toContainText("em exaustão física");
  await type(pool("pm"), "3");
  await advance(table, gm, 20);
  await expect(pool("cf")).toHaveValue("1");
  await expect(listed).toHaveText(["Perto da Morte"]);

  await toggle(table, gm, UUID.anfalor, "poisoned-4");
  await type(pool("pv"), "10");
  await expect(notifications(player)).toContainText("Anfalor não recupera PV, CF nem PM");
  await expect(pool("pv")).toHaveValue("4");
  await advance(table, gm, 10);
  await expect(listed).toHaveText([/^Envenenamento: máximo/, "Desmaio", "Caído (condição de combate)"]);
});

test("a trait's rank counts toward the rank that the worst burn needs", async ({ table }) => {
  const gm = await setUp(table);
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).skill("primeiros-socorros").update({ "system.rank": 2 })),
    UUID.anfalor,
  );
  const sheet = await sheetOf(gm, UUID.anfalor);
  await sheet.locator('[data-section-control="giveCondition"]').click();
  await giveByForm(gm, { condition: "cond-burn-3" });
  await expectIcons(gm, UUID.anfalor, ["burn-3"]);
  await close(sheet);
  await selectToken(gm, "Anfalor");
  const offered = bar(gm).locator('[data-ids~="cond-dress"]');
  await expect(bar(gm)).toBeVisible();
  await expect(offered).toHaveCount(0);
  await createItem(gm, "trait", "Surgeon", { modifiers: [{ target: "ranks", amount: 1 }] });
  await act(gm, "cond-dress");
  await expectStanding(await cardOf(gm, "conditionRemedy"), "applied");
});
