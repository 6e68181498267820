import { readFileSync } from "node:fs";
import { nextDice } from "./areas/helpers.ts";
import { statusesOf } from "./support/bar.ts";
import { cards, chooseDefence, expectStanding, lastCard, pressCard, UUID, woundsOf } from "./support/cards.ts";
import { expect, test } from "./support/test.ts";

/** Saved in the middle of a fight, by the system as it was before it had manoeuvres, spells or hazards. */
const saved = JSON.parse(readFileSync("tests/browser/support/world-0.1.json", "utf8"));

test("an earlier release's world opens whole: its waiting blow goes on, and its cards can be undone", async ({
  table,
}) => {
  Object.assign(table.world, structuredClone(saved));
  const gm = await table.join("gm");
  await table.settle();
  expect(table.world.actors).toEqual(saved.actors);
  expect(await woundsOf(gm, UUID.anphar)).toMatchObject([{ location: "leftArm", damage: 8 }]);
  expect(await statusesOf(gm, UUID.goblin(1))).toEqual(["prone"]);
  await expect(cards(gm)).toHaveCount(4);

  await nextDice(gm, 6, 6, 5);
  await chooseDefence(lastCard(gm), "passive");
  await expectStanding(lastCard(gm), "applied");
  expect(await woundsOf(gm, UUID.anfalor)).toMatchObject([{ location: "torso" }]);

  for (const card of (await cards(gm).all()).reverse()) {
    await pressCard(card, "undo");
    await expectStanding(card, "undone");
  }
  expect([await woundsOf(gm, UUID.anphar), await statusesOf(gm, UUID.goblin(1))]).toEqual([[], []]);
});
