/** Where two rules meet, above all while a card waits on a defence. */
import { brawl, play } from "../holds/helpers.ts";
import { act, actionButton, bar, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { chooseDefence, configure, expectStanding, stepValue, UUID } from "../support/cards.ts";
import { cardOfKind, expectStatuses, faceOff, nextCard, setStatus } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { complete } from "../tools/helpers.ts";
import { melee } from "./helpers.ts";

const ASKS = { system: { defence: "ask" } };
const MISSES = Array(12).fill(1);

/** Presses an action whose card then waits on its target's defence. */
const declare = (page, id: string, kind = id) => nextCard(page, kind, () => act(page, id), "declared");

async function decline(card) {
  await chooseDefence(card, "passive");
  await expectStanding(card, "applied");
}

test("help goes to the first of two blows, and a stance that ends while a blow waits still counts", async ({
  table,
}) => {
  const { orc } = melee(table, ASKS);
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anfalor, { adaga: { equipped: true, hand: "secondary" } });
  await startFight(table, gm);
  await setStatus(gm, UUID.anfalor, "helped");
  await setStatus(gm, orc, "stance");
  await expectStatuses(gm, orc, ["stance"]);
  await faceOff(gm, "Anfalor", "Orc");
  await scriptDice(gm, MISSES);
  const first = await declare(gm, "attack");
  // A blow that waits has used its weapon already.
  const dagger = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Dagger").id, UUID.anfalor);
  await expectOff(gm, `attack-${dagger}`, "Anfalor lacks Ambidestria");
  const second = await declare(gm, "attack");
  await setStatus(gm, orc, "stance", false);
  await expectStatuses(gm, orc, []);

  await decline(first);
  await decline(second);
  await expect(stepValue(first, "needed")).toHaveText("4+");
  await expect(stepValue(second, "needed")).toHaveText("5+");
  expect(await statusesOf(gm, UUID.anfalor)).toEqual([]);

  await nextRound(table, gm);
  await giveItems(gm, UUID.anfalor, { ambidestria: {} });
  await setStatus(gm, UUID.anfalor, "helped");
  await expectStatuses(gm, UUID.anfalor, ["helped"]);
  await faceOff(gm, "Anfalor", "Brute");
  const offHand = await nextCard(gm, "attack", () => act(gm, "twoWeapons"));
  await expect(stepValue(await cardOfKind(gm, "twoWeapons"), "needed")).toHaveText("3+");
  await expect(stepValue(offHand, "needed")).toHaveText("5+");
});

test("an aim is good for one shot, whose odds stay secret when nobody is targeted", async ({ table }) => {
  melee(table, ASKS);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(gm, UUID.anfalor, { arco: { equipped: true }, flechas: {} });
  await startFight(table, gm);
  await faceOff(player, "Anfalor", "Orc");
  await act(player, "aim");
  await expectStanding(await complete(player, { location: "torso" }), "applied");
  await player.evaluate(() => [...game.user.targets][0].setTarget(false));
  await expect(bar(player)).not.toContainText("Orc");
  const shot = await actionButton(player, "aimedShot");
  await expect(shot).toContainText("%");
  await configure(gm, { hideNpcs: true });
  await expect(shot).not.toContainText("%");

  await declare(player, "aimedShot");
  await expectOff(player, "aimedShot", "Anfalor has not aimed in this round");
});

test("first aid says that a choke must end, and a GM can have the unconscious victim roll", async ({ table }) => {
  const { orc } = brawl(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "strangle", [2, 2, 5, 5, 1, 3]);
  await expectOff(gm, "stabilise", "No first aid helps while Orc is being choked.");

  await nextRound(table, gm);
  await nextRound(table, gm);
  expect(await statusesOf(gm, orc)).toContain("unconscious");
  await faceOff(gm, "Orc");
  await expect(await actionButton(gm, "breakFree")).toHaveAttribute("aria-disabled", "true");
  await bar(gm).locator("[data-overrule]").click();
  await expect(await play(gm, "breakFree", [1, 1])).toContainText("Overruled");
});
