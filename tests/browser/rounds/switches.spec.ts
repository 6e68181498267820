import { drag, expectActions, expectAt } from "../moving/helpers.ts";
import { nextRound, startFight, statusesOf } from "../support/bar.ts";
import { cards, configure } from "../support/cards.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { setSetting } from "../support/ui.ts";
import { countCards, expectIcons, useTool } from "../tools/helpers.ts";
import { layPairs, stab, uuidOf } from "./helpers.ts";

test("with moves not counted, a drag in combat is free", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [{ actor: "anfalor", x: 10, y: 15 }] });
  const gm = await table.join("gm", { lang: "pt-BR" });
  await startFight(table, gm);
  await setSetting(gm, "ultenor.countMoves", false);
  await drag(table, gm, hero, 20, 15);
  await expectAt(table, hero, 20, 15);
  await expectActions(gm, 0);
  await expect(cards(gm)).toHaveCount(0);
});

test("actions and time can each be left to the table", async ({ table }) => {
  layPairs(table, 1);
  const gm = await table.join("gm");
  const foe = await uuidOf(gm, "B1");
  await startFight(table, gm);
  await configure(gm, { enforceTurns: false, courageTests: false, mostActions: 1 });
  for (const key of ["countActions", "roundsPassTime"]) await setSetting(gm, `ultenor.${key}`, false);

  await stab(table, gm, 1);
  await nextRound(table, gm);
  await expect(gm.locator(".ultenor-clock-note")).toHaveText(/the GM passes time/);
  expect(await statusesOf(gm, foe)).toEqual(["dazed"]);
  await useTool(gm, "pass", {});
  await expectIcons(gm, foe, []);

  await stab(table, gm, 1, 1);
  expect(await countCards(gm, "attack")).toBe(3);
});
