import { actionButton, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import {
  cardButton,
  chooseDefence,
  configure,
  expectStanding,
  pressCard,
  step,
  updateActor,
} from "../support/cards.ts";
import { cardOfKind, cardsOfKind, setStatus } from "../support/fight.ts";
import { expect, sandboxOnly, scriptDice, test } from "../support/test.ts";
import { clearChat, tracker } from "../support/ui.ts";
import { complete, expectIcons, hurt } from "../tools/helpers.ts";
import { layPairs, stab, uuidOf } from "./helpers.ts";

test("the wounded test Coragem once, and a failure routs for a round", async ({ table }) => {
  layPairs(table, 4);
  const gm = await table.join("gm");
  const gm2 = await table.join("gm2");
  const [b1, b2, b3, b4] = await Promise.all(["B1", "B2", "B3", "B4"].map((name) => uuidOf(gm, name)));
  await startFight(table, gm, ["B1", "B2"]);
  await configure(gm, { enforceTurns: false });
  await stab(table, gm, 1, 2, 3);
  // Neither the fallen nor one that was hurt out of melee tests.
  await setStatus(gm, b3, "knockedOut");
  await hurt(gm, b4, "piercing", "torso", 5);
  await clearChat(gm);

  await scriptDice(gm, [3, 3, 3, 4]);
  await nextRound(table, gm2);
  const card = await cardOfKind(gm2, "courage");
  await expectStanding(card, "applied");
  await expect(card.locator(".ultenor-title")).toHaveText("Coragem, after round 1");
  await expect(step(card, "tested").locator(".ultenor-label")).toHaveText(["B1", "B2"]);
  await expect(step(card, "tested").locator(".ultenor-value")).toHaveText(["6 / 7+", "7 / 7+"]);
  await expect(card.locator(".ultenor-verdict")).toHaveText(["Routed", "Holds"]);
  await expect(card.locator(".ultenor-why").first()).toContainText(/\+3 ND Fácil.*−2 Coragem/);
  await expectIcons(gm2, b1, ["routed"]);
  await expectIcons(gm2, b2, []);
  await selectToken(gm, "B1");
  await targetToken(gm, "A1");
  await expectOff(gm, "attack", "B1's courage has failed");
  await expect(await actionButton(gm, "disengage")).not.toHaveAttribute("aria-disabled", "true");

  await tracker(gm).previousRound();
  await expectIcons(gm2, b1, ["dazed"]);
  await nextRound(table, gm);
  await expectIcons(gm2, b1, ["routed"]);

  await pressCard(card, "waive");
  await expect(card.locator(".ultenor-verdict")).toHaveText(["Waived", "Holds"]);
  await expect(cardButton(card, "waive")).toHaveCount(0);
  await expectIcons(gm2, b1, []);
  await pressCard(await cardOfKind(gm2, "waive"), "undo");
  await expect(card.locator(".ultenor-verdict")).toHaveText(["Routed", "Holds"]);

  await nextRound(table, gm);
  expect(await statusesOf(gm, b1)).toEqual([]);
  await tracker(gm).previousRound();
  await pressCard(card, "undo");
  await expectStanding(card, "undone");
  await tracker(gm).previousRound();
  await nextRound(table, gm);
  await expectIcons(gm2, b1, []);
  expect(await cardsOfKind(gm, "courage")).toHaveLength(1);
});

test("the switch, the difficulty, a late blow, and a GM who comes back", async ({ table }) => {
  sandboxOnly("They reach into the sandbox's server.");
  layPairs(table, 4);
  let gm = await table.join("gm");
  await configure(gm, { courageTests: false, courageLevel: 4 });
  await startFight(table, gm);
  await stab(table, gm, 3);
  await nextRound(table, gm);
  expect(await cardsOfKind(gm, "courage")).toEqual([]);

  await configure(gm, { courageTests: true });
  await updateActor(gm, await uuidOf(gm, "B2"), { "system.defence": "ask" });
  await stab(table, gm, 1, 2);
  const blow = await cardOfKind(gm, "attack");
  await nextRound(table, gm);
  await expect(step(await cardOfKind(gm, "courage"), "tested")).toHaveText([/B1.*10 \/ 11\+/s]);
  await chooseDefence(blow, "passive");
  await table.settle();
  await expect(step(await cardOfKind(gm, "courage"), "tested")).toHaveText([/B2/]);
  expect(await statusesOf(gm, await uuidOf(gm, "B2"))).toEqual(["routed"]);

  await stab(table, gm, 4);
  await table.leave(gm);
  table.world.combats[0].round += 1;
  gm = await table.join("gm");
  await table.settle();
  await expect(await cardOfKind(gm, "courage")).toContainText("after round 3");
  expect(await cardsOfKind(gm, "courage")).toHaveLength(3);
});

test("many tests are one small card, with batched writes, and any failure can be waived", async ({
  table,
  generation,
}) => {
  sandboxOnly("They reach into the sandbox's server.");
  layPairs(table, 12);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await stab(table, gm, ...Array.from({ length: 12 }, (_, index) => index + 1));
  await scriptDice(gm, Array(24).fill(1));
  const before = table.writes.length;
  await nextRound(table, gm);
  const requests = table.writes.slice(before).filter(({ batched, parentUuid }) => !batched && parentUuid);
  // Each loses the icon for being dazed, and gains a fact and its icon.
  expect(requests.length).toBe(generation === 14 ? 3 : 36);
  const [{ bytes }, ...others] = await cardsOfKind(gm, "courage");
  expect([bytes < 4000, others]).toEqual([true, []]);

  const b12 = await uuidOf(gm, "B12");
  await expectIcons(gm, b12, ["routed"]);
  await pressCard(await cardOfKind(gm, "courage"), "waive");
  await expectStanding(await complete(gm, { who: b12 }), "applied");
  await expectIcons(gm, b12, []);
});
