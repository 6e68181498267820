import { selectToken } from "../support/canvas.ts";
import { cards, configure, expectStanding, lastCard, pressCard, stepValue, UUID } from "../support/cards.ts";
import { demoScene, layOut, storedPlace } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { frames, pointAt } from "../table/helpers.ts";
import { drag, expectActions, expectAt, fight, hold, ruler } from "./helpers.ts";

const HERO = { actor: "anfalor", x: 10, y: 15, facing: 37, system: { taxa: 15 } };

test("the ruler prices a drag in words and colours, and rests with the pointer", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [HERO] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await fight(table, gm);
  await hold(table, player, hero, 20, 15);
  for (const [x, words, tone, colour] of [
    [20, "10 cm, 5 cm left1 action (1 of 5", "one", "rgb(143, 227, 165)"],
    [42, "Too far: Anfalor can move 30 cm more", "refused", "rgb(255, 122, 107)"],
    [30, "20 cm, 5 cm left2 actions (2 of 5", "more", "rgb(255, 211, 92)"],
  ] as const) {
    await pointAt(player, x, 15);
    await expect(ruler(player)).toContainText(words);
    await expect(ruler(player)).toHaveAttribute("data-tone", tone);
    await expect(ruler(player).locator("strong")).toHaveCSS("color", colour);
  }
  await player.evaluate(() => {
    window.previews = 0;
    Hooks.on("ultenor.movePreviewed", () => window.previews++);
    canvas.tokens.controlled[0].refresh();
  });
  await frames(player, 10);
  expect(await player.evaluate(() => window.previews)).toBe(0);
  await pointAt(player, 29, 15);
  await expect.poll(() => player.evaluate(() => window.previews)).toBe(1);
  await player.mouse.up();
  await expectAt(table, hero, 29, 15);
  await expectActions(gm, 2);

  await configure(gm, { mostActions: 2 });
  await drag(table, player, hero, 29, 23);
  await expect(notifications(player).last()).toContainText("has used all 2 actions");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
  await hold(table, player, hero, 29, 23);
  await expect(ruler(player)).toContainText("8 cm, 7 cm left1 action (1 of 2");
});

test("nudges share one card and keep the facing; taking back returns the cm", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [HERO] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await fight(table, gm);
  await selectToken(player, "Anfalor");
  for (let press = 0; press < 7; press++) await player.keyboard.press("ArrowRight");
  await expectAt(table, hero, 27.5, 15);
  expect(storedPlace(table, hero._id).facing).toBe(37);
  await expect(stepValue(cards(gm), "moved")).toHaveText(["15 of 15 cm", "2.5 of 10 cm"]);
  await expectActions(gm, 2);

  await player.keyboard.press("Control+z");
  await expectStanding(lastCard(player), "undone");
  await player.keyboard.press("Control+z");
  await expectAt(table, hero, 22.5, 15);
  await expect(stepValue(cards(gm).first(), "moved")).toHaveText("12.5 of 15 cm");
  await expectActions(gm, 1);
  await pressCard(cards(player).first(), "takeBack");
  await expectAt(table, hero, 10, 15);
  await expectActions(gm, 0);
  // Undoing that would be a move for nothing.
  await player.keyboard.press("Control+z");
  await expect(notifications(player).last()).toContainText("only your own move");

  await configure(player, { faceMovement: true });
  await drag(table, player, hero, 20, 15);
  await expectAt(table, hero, 20, 15);
  expect(storedPlace(table, hero._id).facing).toBe(270);
  await expect(stepValue(lastCard(gm), "moved")).toHaveText("10 of 15 cm");
  await player.keyboard.press("ArrowDown");
  await expectAt(table, hero, 20, 17.5);
  await pressCard(lastCard(gm), "undo");
  await expectAt(table, hero, 10, 15);
  expect(storedPlace(table, hero._id).facing).toBe(37);
  await expectActions(player, 0);
});

test("a path round a wall is counted whole, comes back whole, and needs no GM", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [HERO], walls: [[15, 5, 15, 17]] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await fight(table, gm);
  await table.leave(gm);
  await player.evaluate(async (id) => {
    const token = canvas.scene.tokens.get(id);
    const by = (x, y) => ({ x: token.x + x * 40, y: token.y + y * 40 });
    await token.move([by(0, 5), by(10, 5), by(10, 0)], { method: "dragging" });
  }, hero._id);
  await expectAt(table, hero, 20, 15);
  await expect(stepValue(lastCard(player), "moved")).toHaveText("20 of 25 cm");
  await expectActions(player, 2);
  await player.keyboard.press("Control+z");
  await expectAt(table, hero, 10, 15);
  await expectActions(player, 0);
});

test("outside combat moves are free, but bases don't overlap and walls stop them", async ({ table }) => {
  const [hero, friend] = layOut(table, {
    tokens: [HERO, { actor: "anphar", x: 20, y: 15 }, { actor: "orc", x: 30, y: 25 }],
    walls: [[5, 8, 25, 8]],
  });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await hold(table, player, hero, 19, 15);
  await expect(ruler(player)).toContainText("Free outside combat");
  await player.mouse.up();
  await expectAt(table, hero, 17.5, 15);
  await hold(table, player, hero, 17.5, 4);
  await expect(ruler(player)).toContainText("Stopped by a wall");
  await player.mouse.up();
  await expectAt(table, hero, 17.5, 9.25);
  await drag(table, player, hero, 30, 12);
  await expectAt(table, hero, 30, 12);
  expect(storedPlace(table, hero._id).facing).toBe(37);
  await drag(table, player, hero, 30, 25);
  await expectAt(table, hero, 30, 22.5);
  await expect(cards(gm)).toHaveCount(0);

  await gm.evaluate(async (data) => void (await canvas.scene.createEmbeddedDocuments("Token", [data])), friend);
  const added = storedPlace(table, demoScene(table).tokens.at(-1)._id);
  expect(Math.hypot(added.x - 20, added.y - 15)).toBeCloseTo(2.5, 1);
});

test("models that move together keep their formation, and each pays; other units are left alone", async ({ table }) => {
  const [hero, friend] = layOut(table, { tokens: [HERO, { actor: "anphar", x: 15, y: 15 }] });
  const gm = await table.join("gm");
  await fight(table, gm);
  await gm.evaluate(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
  await drag(table, gm, hero, 15, 15);
  await expectAt(table, hero, 15, 15);
  await expectAt(table, friend, 20, 15);
  await expectActions(gm, 1);
  await expectActions(gm, 1, UUID.anphar);

  await gm.evaluate(async () => void (await canvas.scene.update({ "grid.units": "ft" })));
  await table.reload(gm);
  await gm.evaluate((id) => void canvas.tokens.get(id).control(), hero._id);
  await gm.evaluate(() => document.querySelector("dialog")?.remove());
  await gm.keyboard.press("ArrowRight");
  await expectAt(table, hero, 17.5, 15);
  await gm.keyboard.press("ArrowRight");
  await expectAt(table, hero, 20, 15);
  await expect(cards(gm)).toHaveCount(2);
});
