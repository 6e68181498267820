// What keeps a large world quick is counted here. bench/world.bench.ts times it.
import type { Page } from "@playwright/test";
import { randomID } from "../../sandbox/shared/ids.ts";
import { act, nextRound, startFight } from "./support/bar.ts";
import { expectStanding, lastCard, updateActor, UUID } from "./support/cards.ts";
import { faceOff } from "./support/fight.ts";
import { demoActor } from "./support/table-setup.ts";
import { expect, test } from "./support/test.ts";

/** Returns what tells how often a whole collection has been read since it was last asked. */
async function countWalks(page: Page, name: "messages" | "actors") {
  await page.evaluate((name) => {
    const collection = game[name];
    globalThis[`${name}Walks`] = 0;
    Object.defineProperty(collection, "contents", {
      get() {
        globalThis[`${name}Walks`]++;
        return [...collection.values()];
      },
    });
  }, name);
  return (): Promise<number> =>
    page.evaluate((key) => {
      const walks = globalThis[key];
      globalThis[key] = 0;
      return walks;
    }, `${name}Walks`);
}

test("a blow and a round never read the whole log, and a sheet reads the actors once for all its weapons", async ({
  table,
}) => {
  const { items } = demoActor(table, "anfalor");
  const sword = items.find(({ system }) => system.slug === "espada-longa");
  const spare = () => ({ ...sword, _id: randomID(), system: { ...sword.system, equipped: false } });
  items.push(...Array.from({ length: 20 }, spare));
  const gm = await table.join("gm");
  await updateActor(gm, UUID.orc, { system: { defence: "never" } });
  await startFight(table, gm);
  const [logWalks, actorWalks] = [await countWalks(gm, "messages"), await countWalks(gm, "actors")];

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), UUID.anfalor);
  expect(await actorWalks()).toBe(1);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), UUID.anfalor);

  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 4.5 / 6));
  await faceOff(gm, "Anfalor", "Orc");
  await act(gm, "attack");
  await expectStanding(lastCard(gm), "applied");
  await nextRound(table, gm);
  expect(await logWalks()).toBe(0);
});

test("the log draws its last 100 messages, and older ones as the reader scrolls back", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const lines = Array.from({ length: 130 }, (_, index) => ({ content: `Line ${index + 1}.` }));
    await ChatMessage.implementation.createDocuments(lines);
  });
  await table.reload(gm);
  const lines = gm.locator("#chat .chat-log .message-content");
  const from = (first: number) => Array.from({ length: 131 - first }, (_, index) => `Line ${first + index}.`);
  await expect(lines).toHaveText(from(31));
  await expect(lines.last()).toBeInViewport();
  await gm.locator("#chat .chat-scroll").evaluate((log) => log.scrollTo(0, 0));
  await expect(lines).toHaveText(from(1));
  await expect(lines.nth(30)).toBeInViewport();
});
