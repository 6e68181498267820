import { startFight } from "../support/bar.ts";
import { expect, test } from "../support/test.ts";
import { openTab } from "../support/ui.ts";
import { complete, expectIcons } from "../tools/helpers.ts";
import { layPairs, uuidOf } from "./helpers.ts";

test("an ambush reaches every model, even if a batch of writes fails without saying so", async ({
  table,
  generation,
}) => {
  layPairs(table, 2);
  const gm = await table.join("gm");
  await startFight(table, gm);
  if (generation === 14) await gm.evaluate(() => void (foundry.documents.modifyBatch = () => Promise.resolve([])));
  await (await openTab(gm, "combat")).locator(".ultenor-ambush-button").click();
  await complete(gm, { who: "friendly" });
  for (const name of ["A1", "A2"]) await expectIcons(gm, await uuidOf(gm, name), ["surprised"]);
  expect(table.writes.filter(({ batched }) => batched)).toEqual([]);
});
