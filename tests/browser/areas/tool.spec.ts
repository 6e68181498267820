import { actorUuid } from "../support/bar.ts";
import { cardButton, cards, expectStanding, lastCard, pressCard, step, woundsOf } from "../support/cards.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { about, arrow, clickAt, drawings, hint, hintStatus, joinStill, nextDice, pointAt } from "./helpers.ts";
import { pressTool, storedRegions, takeTemplate, targets, victimsOn } from "./helpers.ts";

const goblin = (name: string, x: number, y: number) => ({ actor: "goblin", name, x, y });

const USER = { actor: "anfalor", x: 10, y: 17, facing: 270 };
const east = [[30, 17]];

/** The tool's fields, where the user clicks, and the left, top, right and bottom of what is laid. */
const SHAPES = [
  { fields: { kind: "gota" }, clicks: east, bounds: [11.25, 13.5, 32.25, 20.5], under: ["Far", "Near"] },
  { fields: { kind: "gotaGigante" }, clicks: east, bounds: [11.25, 10, 53.25, 24], under: ["Far", "Near"] },
  { fields: { kind: "cone" }, clicks: east, bounds: [11.25, 9.24, 41.25, 24.76], under: ["Far", "Near"] },
  { fields: { kind: "leque", reach: "1" }, clicks: east, bounds: [11.25, 9.93, 21.25, 24.07], under: ["Near"] },
  { fields: { kind: "leque", reach: "2" }, clicks: east, bounds: [11.25, 2.86, 31.25, 31.14], under: ["Far", "Near"] },
  { fields: { kind: "leque", reach: "3" }, clicks: east, bounds: [11.25, -4.21, 41.25, 38.21], under: ["Far", "Near"] },
  { fields: { kind: "meiaLua", reach: "1" }, clicks: east, bounds: [10, 5.75, 21.25, 28.25], under: ["Near", "Side"] },
  {
    fields: { kind: "meiaLua", reach: "2" },
    clicks: east,
    bounds: [10, -4.25, 31.25, 38.25],
    under: ["Far", "Near", "Side"],
  },
  {
    fields: { kind: "meiaLua", reach: "3" },
    clicks: east,
    bounds: [10, -14.25, 41.25, 48.25],
    under: ["Far", "Near", "Side"],
  },
  { fields: { kind: "nuvem" }, clicks: east, bounds: [11.25, 11, 23.25, 23], under: ["Near"] },
  { fields: { kind: "small" }, clicks: [[25, 17]], bounds: [21.25, 13.25, 28.75, 20.75], under: ["Far"] },
  { fields: { kind: "large" }, clicks: [[25, 17]], bounds: [18.75, 10.75, 31.25, 23.25], under: ["Far"] },
  { fields: { kind: "small", centred: true }, clicks: east, bounds: [6.25, 13.25, 13.75, 20.75], under: ["Near"] },
  { fields: { kind: "large", centred: true }, clicks: east, bounds: [3.75, 10.75, 16.25, 23.25], under: ["Near"] },
  {
    fields: { kind: "tempestade" },
    // Each marker touches the one before, whatever the distance to the pointer.
    clicks: [
      [7, 10],
      [30, 10],
      [35, 10],
      [32, 20],
      [12, 22.5],
    ],
    bounds: [0.75, 3.75, 38.25, 28.75],
    under: ["Far"],
  },
];

test("each shape and reach lies where it is aimed, and targets who is under it", async ({ table }) => {
  test.slow();
  layOut(table, { tokens: [USER, goblin("Near", 14, 17), goblin("Far", 27.5, 17), goblin("Side", 12, 25)] });
  await joinStill(table, "gm");
  const player = await joinStill(table, "player");
  for (const [index, { fields, clicks, bounds, under }] of SHAPES.entries()) {
    await takeTemplate(player, fields);
    for (const [x, y] of clicks) await clickAt(player, x, y);
    await expect.poll(() => storedRegions(table)[index], { message: fields.kind }).toEqual(about(...bounds));
    await expect.poll(() => targets(player), { message: fields.kind }).toEqual(under);
  }
  expect(demoScene(table).regions.at(-1).shapes).toHaveLength(5);
  await pressTool(player, "clearTemplates");
  await expect.poll(() => storedRegions(table)).toEqual([]);
  await expect(cards(player)).toHaveCount(0);
});

test("a player places, moves and removes a template, with or without a GM", async ({ table, generation }) => {
  layOut(table, { tokens: [USER, goblin("Goblin", 30, 12)] });
  const player = await joinStill(table, "player");
  const other = await joinStill(table, "player2");
  await takeTemplate(player, { kind: "small" });
  await clickAt(player, 20, 15);
  await expect(cards(other)).toHaveCount(1);
  await table.settle();
  // On v13 nobody here may write a Region, so each client draws it from the card.
  expect(storedRegions(table)).toHaveLength(generation === 14 ? 1 : 0);
  expect(await drawings(other)).toEqual(generation === 14 ? [] : ["lying"]);
  await expect(cardButton(lastCard(other), "moveTemplate")).toHaveCount(0);
  await pressTool(other, "clearTemplates");
  await expect(notifications(other, "warning")).toContainText("no template on this scene for you");

  const gm = await joinStill(table, "gm");
  await expect.poll(() => storedRegions(table)).toEqual([about(16.25, 11.25, 23.75, 18.75)]);
  await expect.poll(() => drawings(other)).toEqual([]);

  await pressCard(lastCard(player), "moveTemplate");
  await clickAt(player, 30, 12);
  await expect.poll(() => storedRegions(table)).toEqual([about(26.25, 8.25, 33.75, 15.75)]);
  await expect(lastCard(other)).toContainText("Under it: Goblin");
  await expect.poll(() => targets(player)).toEqual(["Goblin"]);
  await pressCard(lastCard(player), "removeTemplate");
  await expect.poll(() => storedRegions(table)).toEqual([]);
  await expect(cards(gm)).toHaveCount(0);
  const writers = table.writes.filter(({ documentName }) => documentName === "Region").map(({ userId }) => userId);
  expect(writers).toEqual(Array(3).fill(generation === 14 ? "userPlayer000001" : "userGamemaster01"));

  await takeTemplate(player, { kind: "large" });
  await clickAt(player, 20, 15);
  await expect.poll(() => gm.evaluate(() => canvas.scene.regions.size)).toBe(1);
  await gm.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
  await expect(cards(player)).toHaveCount(0);
  await table.settle();
  expect([storedRegions(table), await drawings(player)]).toEqual([[], []]);
});

test("keys turn, nudge and place a template, with no wheel", async ({ table }) => {
  layOut(table, { tokens: [USER] });
  const gm = await joinStill(table, "gm");
  const press = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await gm.keyboard.press(key);
  };
  // Nobody's gabarito follows the pointer, and starts out pointing east.
  await takeTemplate(gm, { kind: "gota" });
  await pointAt(gm, 25, 8);
  await press("Period", 7);
  await press("Shift+Comma", 15);
  await press("ArrowRight", 2);
  await press("Enter");
  await expect.poll(() => storedRegions(table)[0]).toEqual(about(23.5, 8, 30.5, 29));

  // A model's swings round its base, and the model stays as it is.
  await clickAt(gm, USER.x, USER.y);
  await takeTemplate(gm, { kind: "nuvem" });
  await pointAt(gm, 30, 17);
  await press("Comma", 6);
  await press("Enter");
  await expect.poll(() => storedRegions(table)[1]).toEqual(about(4, 3.75, 16, 15.75));
  expect(demoScene(table).tokens[0].rotation).toBe(270);

  await takeTemplate(gm, { kind: "tempestade" });
  await clickAt(gm, 20, 15);
  await clickAt(gm, 30, 15);
  await expect(hint(gm)).toContainText("Tempestade 3/5");
  await press("Backspace");
  await expect(hint(gm)).toContainText("Tempestade 2/5");
  await press("Escape");
  await table.settle();
  expect([storedRegions(table).length, demoScene(table).tokens.length]).toEqual([2, 1]);
});

test("damage that a player typed waits for the GM, and a marker scatters less its ranks", async ({ table }) => {
  const [, centre, edge] = layOut(table, { tokens: [USER, goblin("Centre", 25, 15), goblin("Edge", 28, 15)] });
  const gm = await joinStill(table, "gm");
  const player = await joinStill(table, "player", { lang: "pt-BR" });
  await takeTemplate(player, { kind: "small", scatters: true, ranks: "2", type: "piercing", amount: "15" });
  await pointAt(player, 20, 15);
  // Each victim's location die falls on the torso, where 7 points push by 2.5 cm.
  await nextDice(player, ...arrow("east", 3, 4), ...Array(12).fill(5));
  await clickAt(player, 20, 15);
  await expectStanding(lastCard(gm), "unconfirmed");
  await expect(step(lastCard(player), "scatter")).toHaveText(/5 cm a leste\s+2d6\s+−2 Graduações/);
  expect(await victimsOn(lastCard(gm))).toEqual(["Centre 15", "Edge 7"]);
  await expect.poll(() => storedRegions(table)).toEqual([about(21.25, 11.25, 28.75, 18.75)]);
  expect(await woundsOf(gm, actorUuid(centre))).toEqual([]);

  const before = edge.x;
  await pressCard(lastCard(gm), "apply");
  await expectStanding(lastCard(player), "applied");
  expect(await woundsOf(gm, actorUuid(edge))).toMatchObject([{ location: "torso", damage: 7 }]);
  expect(demoScene(table).tokens[2].x - before).toBe(100);
  await expect.poll(() => storedRegions(table)).toEqual([]);
  await expect.poll(() => drawings(player)).toEqual([]);

  // The GM's own needs no second click.
  await takeTemplate(gm, { kind: "large", type: "cold", amount: "4", halves: false });
  await pointAt(gm, 10, 17);
  await expect(hintStatus(gm)).toHaveText("Models under it: 1. Allies among them: 1");
  await nextDice(gm);
  await clickAt(gm, 33, 15);
  await expectStanding(cards(gm).nth(1), "applied");
  expect(await victimsOn(lastCard(gm))).toContain("Edge 4");
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(player), "undone");
  expect(await drawings(player)).toEqual([]);
});

test("a template's card that is made private loses its Region, and stays", async ({ table }) => {
  layOut(table, { tokens: [USER] });
  const gm = await joinStill(table, "gm");
  await takeTemplate(gm, { kind: "small" });
  await clickAt(gm, 20, 15);
  await expect.poll(() => storedRegions(table)).toHaveLength(1);
  await gm.evaluate(async () => void (await game.messages.contents[0].update({ whisper: [game.user.id] })));
  await expect.poll(() => storedRegions(table)).toEqual([]);
  await table.settle();
  await expect(cards(gm)).toHaveCount(1);
});
