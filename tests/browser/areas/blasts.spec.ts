import { actorUuid } from "../support/bar.ts";
import { cards, configure, expectStanding, lastCard, pressCard, step, UUID, woundsOf } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test, unrolledDice } from "../support/test.ts";
import { chatMessages, notifications, pickRollMode } from "../support/ui.ts";
import { about, arrow, beginFromDialog, clickAt, clickWeapon, closeSheet, drawings } from "./helpers.ts";
import { hint, hintStatus, HIT, joinStill, nextDice, pointAt, storedRegions, targets, victimsOn } from "./helpers.ts";

const FLASK = "frasco-de-fogo";
const ANFALOR = { actor: "anfalor", x: 10, y: 15, facing: 270 };
const goblin = (name: string, x: number, y: number, more = {}) => ({ actor: "goblin", name, x, y, ...more });
const flasks = (page) => itemField(page, UUID.anfalor, FLASK, "quantity");

async function seatThrower(table, options = {}) {
  const gm = await joinStill(table, "gm", options);
  const player = await joinStill(table, "player", options);
  await giveItems(player, UUID.anfalor, { [FLASK]: { equipped: true, quantity: 5 } });
  return { gm, player };
}

/** Throws the flask, passing its test, with these dice after that. */
async function throwAt(page, x: number, y: number, dice: number[]) {
  const before = await cards(page).count();
  await nextDice(page, 4, 4, ...dice);
  await clickWeapon(page, FLASK);
  await expect(hint(page)).toBeVisible();
  await clickAt(page, x, y);
  await expect(chatMessages(page)).toHaveCount(before + 1);
  await closeSheet(page);
}

/** From now on, notes each place at which a landing marker is drawn: how many cm east of where it lands. */
const watchDrift = (page) =>
  page.evaluate(() => {
    globalThis.drift = [];
    canvas.controls.on("childAdded", (marker) => {
      if (marker.name !== "ultenor.landing") return;
      const note = () => {
        if (marker.destroyed) return;
        globalThis.drift.push(Math.round((100 * marker.x) / canvas.dimensions.distancePixels) / 100 + 0);
        requestAnimationFrame(note);
      };
      queueMicrotask(note);
    });
  });
const drift = (page): Promise<number[]> => page.evaluate(() => [...new Set(globalThis.drift)]);

test("a fire flask scatters onto an ally, and one Undo takes it all back", async ({ table }) => {
  const [, aimedAt, near] = layOut(table, {
    tokens: [ANFALOR, goblin("Aimed", 20.5, 15), goblin("Near", 28, 18), { actor: "anphar", x: 27, y: 15 }],
  });
  const { gm, player } = await seatThrower(table);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  await Promise.all([gm, player].map(watchDrift));

  await clickWeapon(player, FLASK);
  await pointAt(player, 20, 15);
  await expect(hintStatus(player)).toHaveText("Models under it: 1");
  await pointAt(player, 23, 15);
  await expect(hintStatus(player)).toHaveText("Models under it: 2. Allies among them: 1");
  await player.keyboard.press("Escape");

  // Aimed at 22.8, it drifts 12 − 8 cm east, onto Anphar's base.
  await throwAt(player, 22.8, 15, arrow("east", 6, 6));
  const card = lastCard(player);
  await expectStanding(card, "applied");
  await expect(step(card, "scatter")).toHaveText(/4 cm east\s+2d6\s+−8 Agilidade/);
  await expect(step(card, "scatter").getByRole("img")).toHaveAttribute("data-face", "arrow");
  // 3 + Força 9 at the centre, less RD 2 of leather; half of it around.
  expect(await victimsOn(card)).toEqual(["Anphar 10", "Near 6"]);
  await expect.poll(() => targets(player)).toEqual(["Anphar", "Near"]);
  expect(await woundsOf(gm, UUID.anphar)).toMatchObject([{ type: "fire", damage: 10 }]);
  expect(await woundsOf(gm, actorUuid(near))).toMatchObject([{ type: "fire", damage: 6 }]);
  expect(await woundsOf(gm, actorUuid(aimedAt))).toEqual([]);
  expect(await flasks(player)).toBe(4);

  await expect.poll(async () => (await drift(gm)).at(-1)).toBe(0);
  expect((await drift(gm))[0]).toBe(-4);
  expect(await drift(player)).toEqual([0]);
  await expect.poll(() => drawings(player)).toEqual([]);
  expect(storedRegions(table)).toEqual([]);

  await pressCard(lastCard(gm), "undo");
  await expectStanding(card, "undone");
  await table.settle();
  expect([await woundsOf(gm, UUID.anphar), await woundsOf(gm, actorUuid(near))]).toEqual([[], []]);
  expect(await flasks(player)).toBe(5);
});

for (const gridSize of [50, 140]) {
  test(`a failed throw drifts the whole 2d6 onto the same victims at ${gridSize} px a unit`, async ({ table }) => {
    // The marker and a base reach 5 cm between their centres.
    layOut(table, {
      gridSize,
      tokens: [ANFALOR, goblin("In", 24.8, 21), goblin("Out", 14.8, 21), goblin("Mid", 20, 21)],
    });
    const { player } = await seatThrower(table);
    await clickWeapon(player, FLASK, { dialog: true });
    await expect(player.locator(".ultenor-blast .ultenor-odds")).toContainText("100%");
    await beginFromDialog(player, { bonus: "-12", damageBonus: "1" });
    await nextDice(player, 4, 4, 1, 1, 1, 3, 3);
    await clickAt(player, 20, 15);
    await expectStanding(lastCard(player), "applied");
    await expect(step(lastCard(player), "scatter")).toHaveText(/Goes wild.*6 cm south/s);
    expect(await victimsOn(lastCard(player))).toEqual(["In 6", "Mid 13"]);
  });
}

test("a hidden token under a blast is hit, and only the GM sees so", async ({ table }) => {
  const [, , lurker] = layOut(table, {
    tokens: [
      ANFALOR,
      goblin("Seen", 22, 15),
      goblin("Lurker", 25, 15, { token: { hidden: true } }),
      goblin("Fogged", 25, 18),
    ],
  });
  const { gm, player } = await seatThrower(table, { diceSoNice: true });
  await configure(gm, { confirmWounds: true });
  // The sandbox has no vision, so this stands in for a token that the fog keeps from the player.
  await player.evaluate(() => {
    const token = canvas.tokens.placeables.find(({ name }) => name === "Fogged");
    Object.defineProperty(token, "visible", { get: () => false, set() {} });
  });
  await clickWeapon(player, FLASK);
  await pointAt(player, 25, 15);
  await expect(hintStatus(player)).toHaveText("Models under it: 1");
  await player.keyboard.press("Escape");
  await throwAt(player, 25, 15, HIT);

  await expectStanding(lastCard(gm), "unconfirmed");
  await expect(lastCard(gm)).toContainText(/unknown to the players: (Lurker and Fogged|Fogged and Lurker)/);
  await expect(lastCard(player)).not.toContainText(/Lurker|Fogged/);
  await expect.poll(() => storedRegions(table)).toEqual([about(21.25, 11.25, 28.75, 18.75)]);
  const thrown = await player.evaluate(() => game.dice3d.shown.length);
  await nextDice(gm);
  await pressCard(lastCard(gm), "apply");
  await expectStanding(lastCard(player), "applied");
  await table.settle();

  expect(await woundsOf(gm, actorUuid(lurker))).toMatchObject([{ type: "fire", damage: 12 }]);
  expect(await victimsOn(lastCard(gm))).toEqual(["Fogged 6", "Lurker 12", "Seen 6"]);
  expect(await victimsOn(lastCard(player))).toEqual(["Seen 6"]);
  await expect.poll(() => targets(player)).toEqual(["Seen"]);
  await expect(chatMessages(player)).toHaveCount(1);
  expect(JSON.stringify(table.world.messages)).not.toMatch(new RegExp(`Lurker|${lurker._id}`));
  expect(await player.evaluate(() => game.dice3d.shown.length)).toBe(thrown);
  expect(storedRegions(table)).toEqual([]);

  await pressCard(lastCard(gm), "undo");
  await expect.poll(() => woundsOf(gm, actorUuid(lurker))).toEqual([]);
});

test("Esc, a right click and a bad spot leave nothing behind and cost nothing", async ({ table }) => {
  layOut(table, { tokens: [ANFALOR, goblin("Goblin", 22, 15)] });
  const { gm, player } = await seatThrower(table);
  await nextDice(player);
  await table.settle();
  const writes = table.writes.length;
  const ways = [
    () => player.keyboard.press("Escape"),
    () => clickAt(player, 10, 15, "right"),
    () => hint(player).getByRole("button").click(),
  ];
  for (const cancel of ways) {
    await clickWeapon(player, FLASK);
    await pointAt(player, 22, 15);
    expect(await drawings(player)).toEqual(["preview"]);
    await cancel();
    await expect(hint(player)).toHaveCount(0);
    expect(await drawings(player)).toEqual([]);
    await expect(player.locator(".ultenor-sheet")).toHaveCSS("opacity", "1");
  }
  await expect(notifications(player)).toHaveCount(0);

  await clickWeapon(player, FLASK);
  await clickAt(player, 35, 15);
  await expect(notifications(player, "warning").last()).toHaveText(
    /Out of range: that is 23.\d cm from Anfalor, who reaches 20 cm/,
  );
  await player.evaluate(() => canvas.pan({ x: 0, y: 600 }));
  await clickAt(player, -3, 15);
  await expect(notifications(player, "warning").last()).toHaveText("That is off the map.");
  // A drag with the right button pans, and is no cancelling click.
  await player.mouse.down({ button: "right" });
  await pointAt(player, -8, 15);
  await player.mouse.up({ button: "right" });
  expect(await player.evaluate(() => canvas.stage.pivot.x)).toBeCloseTo(200, -1);
  await expect(hint(player)).toBeVisible();
  await table.settle();
  expect(table.writes).toHaveLength(writes);
  expect(await unrolledDice(player)).toHaveLength(200);
  expect(await targets(player)).toEqual([]);

  await gm.evaluate(async () => void (await canvas.scene.update({ grid: { units: "" } })));
  await expect(hint(player)).toHaveCount(0);
  await clickWeapon(player, FLASK);
  await expect(notifications(player, "warning").last()).toContainText("has no scale");
  expect(await flasks(player)).toBe(5);
});

test("a blind throw shows its author no drift, no Region and no targets", async ({ table }) => {
  layOut(table, { tokens: [ANFALOR, goblin("Goblin", 26, 15)] });
  const { gm, player } = await seatThrower(table);
  await configure(gm, { confirmWounds: true });
  await pickRollMode(player, "blind");
  await Promise.all([gm, player].map(watchDrift));
  await throwAt(player, 22, 15, arrow("east", 6, 6));
  await expect.poll(() => drawings(gm)).toEqual(["lying"]);
  expect(await drift(gm)).toEqual([0]);
  expect([await drift(player), await drawings(player), await targets(player)]).toEqual([[], [], []]);
  expect(storedRegions(table)).toEqual([]);
  await pressCard(lastCard(gm), "dismiss");
  await expect.poll(() => drawings(gm)).toEqual([]);
});

test("the GM's client checks who is under the template, and where its dice put it", async ({ table }) => {
  const [, first, second] = layOut(table, { tokens: [ANFALOR, goblin("One", 22, 15), goblin("Two", 25, 15)] });
  const { gm, player } = await seatThrower(table);
  await configure(gm, { confirmWounds: true });
  await throwAt(player, 23, 15, HIT);
  await player.evaluate(async () => {
    const data = game.messages.contents[0].toObject();
    data.system.intent.drift = data.system.input.drift = { heading: 270, cm: 1 };
    await ChatMessage.implementation.create(data);
  });
  await expect(lastCard(gm)).toHaveText(/can't be read/);

  await gm.evaluate(async (id) => void (await canvas.scene.tokens.get(id).update({ y: 100 })), second._id);
  await pressCard(cards(gm).first(), "apply");
  await expect(cards(gm).first()).toContainText("The models under the template are not those on the card.");
  expect(await woundsOf(gm, actorUuid(first))).toEqual([]);
  await expect.poll(() => storedRegions(table)).toEqual([]);
  await pressCard(cards(gm).first(), "overrule");
  await expectStanding(cards(gm).first(), "applied");
  expect(await woundsOf(gm, actorUuid(second))).toHaveLength(1);
});

test("a breath spares its user, needs no roll, and stays under 4 KB with twelve victims", async ({ table }) => {
  const crowd = Array.from({ length: 12 }, (_, index) => ({
    actor: "orc",
    name: `Orc ${index + 1}`,
    x: 17 + 2.6 * Math.floor(index / 3),
    y: 12.4 + 2.6 * (index % 3),
  }));
  layOut(table, { tokens: [ANFALOR, ...crowd], walls: [[21, 5, 21, 25]] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(player, UUID.anfalor, { "sopro-de-fogo": { area: { template: "leque", reach: 3 } } });
  await nextDice(player);
  await clickWeapon(player, "sopro-de-fogo");
  await configure(gm, { wallsShelter: true });
  await table.settle();
  await pointAt(player, 30, 15);
  await expect(hintStatus(player)).toHaveText("Models under it: 6");
  await configure(gm, { wallsShelter: false });
  await table.settle();
  await clickAt(player, 30, 15);
  await expectStanding(lastCard(player), "applied");
  await expect(step(lastCard(player), "test")).toHaveCount(0);
  expect(await victimsOn(lastCard(player))).toEqual(crowd.map(({ name }) => `${name} 10`).sort());
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
  expect(Buffer.byteLength(JSON.stringify(table.world.messages[0]))).toBeLessThan(4096);
});
