import { actionButton, startFight } from "../support/bar.ts";
import {
  chooseDefence,
  dealDamage,
  expectStanding,
  lastCard,
  strike,
  UUID,
  updateActor,
  woundsOf,
} from "../support/cards.ts";
import { cardWithId, cardsOfKind, faceOff } from "../support/fight.ts";
import { secondTab } from "../support/second-tab.ts";
import { expect, sandboxOnly, scriptDice, test, unrolledDice } from "../support/test.ts";
import { hasSent, holdLine, release } from "../support/line.ts";

sandboxOnly("They hold back what a page sends on its socket.");

test("of two owners who ask for Virtude, help or a stance in one instant, only the first pays", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player")];
  const [gm] = pages;
  await updateActor(gm, UUID.anfalor, { "system.resources.virtude": { value: 2, max: 2 } });
  await startFight(table, gm);
  for (const page of pages) await faceOff(page, "Anfalor", "Anphar");
  for (const [kind, why] of [
    ["virtue", /Virtude/],
    ["help", /already/],
    ["stance", /already/],
  ] as const) {
    for (const page of pages) {
      const button = await actionButton(page, kind);
      await holdLine(page);
      await button.click();
      await hasSent(page);
    }
    for (const page of pages) await release(page);
    await table.settle();
    const [first, second] = (await cardsOfKind(gm, kind)).map(({ id }) => cardWithId(gm, id));
    await expect(first.locator('[data-standing="applied"]')).toHaveCount(1);
    await expect(second.locator('[data-standing="refused"]')).toHaveCount(1);
    await expect(second).toContainText(why);
  }
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.resources.virtude.value, UUID.anfalor)).toBe(1);
});

test("one GM in two tabs is one writer, and the second tab takes over what the first left", async ({ table }) => {
  const first = await table.join("gm");
  const second = await secondTab(first);
  const errors = [];
  second.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const cut = { type: "slashing", amount: 4, location: "torso" };

  // While the first tab's line is held, nothing is applied, though the second has heard of the card.
  await holdLine(first);
  const waiting = await dealDamage(second, UUID.orc, cut);
  await hasSent(first);
  await expect.poll(() => second.evaluate(() => sandbox.isIdle())).toBe(true);
  await expect(cardWithId(second, waiting).locator('[data-standing="rolled"]')).toHaveCount(1);
  expect(await woundsOf(second, UUID.orc)).toHaveLength(0);

  await first.goto("about:blank");
  await expect(cardWithId(second, waiting).locator('[data-standing="applied"]')).toHaveCount(1);
  expect(await woundsOf(second, UUID.orc)).toHaveLength(1);
  expect(errors).toEqual([]);
  await second.close();
});

test("an attacker in two tabs throws the dice of a defended blow in one", async ({ table }) => {
  const [gm, first] = [await table.join("gm"), await table.join("player")];
  await updateActor(gm, UUID.orc, { "system.defence": "ask" });
  await strike(first, { target: "Orc" });
  await expectStanding(lastCard(gm), "declared");
  const second = await secondTab(first);
  const faces = Array(12).fill(1);
  for (const tab of [first, second]) await scriptDice(tab, faces);

  await chooseDefence(lastCard(gm), "passive");
  await expectStanding(lastCard(second), "applied");
  expect((await unrolledDice(first)).length).toBeLessThan(faces.length);
  expect(await unrolledDice(second)).toEqual(faces);
  await second.close();
});
