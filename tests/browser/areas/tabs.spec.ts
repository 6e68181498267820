import { secondTab } from "../support/second-tab.ts";
import { expect, sandboxOnly, test } from "../support/test.ts";
import { clickAt, joinStill, storedRegions, takeTemplate } from "./helpers.ts";

sandboxOnly("It opens a seat's address in a second tab.");

test("of a GM's two tabs, only one keeps a template's Region and removes its card", async ({ table }) => {
  const first = await joinStill(table, "gm");
  const second = await secondTab(first);
  await second.evaluate(() => {
    globalThis.writes = [];
    for (const hook of ["preCreateRegion", "preDeleteChatMessage"]) Hooks.on(hook, () => void writes.push(hook));
  });
  await first.bringToFront();
  await takeTemplate(first, { kind: "small" });
  await clickAt(first, 25, 17);
  await expect.poll(() => second.evaluate(() => canvas.scene.regions.size)).toBe(1);

  await second.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
  await expect
    .poll(() => second.evaluate(() => game.messages.some(({ system }) => system.kind === "mark")))
    .toBe(false);
  expect(storedRegions(table)).toEqual([]);
  expect(await second.evaluate(() => globalThis.writes)).toEqual([]);
  await second.close();
});
