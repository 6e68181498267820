import { cards, dealDamage, lastCard, stepValue, strike, UUID } from "../support/cards.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { drag, expectAt, fight, hold, ruler } from "./helpers.ts";

const HERO = { actor: "anfalor", x: 10, y: 15, facing: 270 };

test("a new character is friendly and sees, and a new creature is hostile", async ({ table }) => {
  const gm = await table.join("gm");
  const tokens = await gm.evaluate(async () => {
    const made = await Actor.implementation.createDocuments(
      ["character", "creature"].map((type) => ({ type, name: type })),
    );
    return made.map((actor) => actor.toObject().prototypeToken);
  });
  expect(tokens).toMatchObject([
    { actorLink: true, disposition: 1, sight: { enabled: true } },
    { actorLink: false, disposition: -1 },
  ]);
});

test("the dead can't be charged, and don't block a charge", async ({ table }) => {
  const [hero, corpse] = layOut(table, {
    tokens: [HERO, { actor: "goblin", x: 18, y: 15 }, { actor: "orc", x: 28, y: 15 }],
  });
  const gm = await table.join("gm");
  const uuid = await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, corpse._id);
  await dealDamage(gm, uuid, { type: "fire", amount: 20 });
  await fight(table, gm);
  await hold(table, gm, hero, 18, 15);
  await expect(ruler(gm)).toContainText("cm");
  await expect(ruler(gm)).not.toContainText("Charge");
  await gm.keyboard.press("Escape");
  await gm.mouse.up();
  await drag(table, gm, hero, 28, 15);
  await expectAt(table, hero, 25.5, 15);
});

test("a group that is dragged outside combat is left to Foundry, and not moved a second time", async ({ table }) => {
  const orcs = layOut(table, { tokens: [10, 13, 16].map((x) => ({ actor: "orc", x, y: 15 })) });
  const gm = await table.join("gm");
  await table.settle();
  await gm.evaluate(() => {
    for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
    globalThis.methods = [];
    Hooks.on("updateToken", (_token, _changes, { method }) => globalThis.methods.push(method));
  });
  await drag(table, gm, orcs[0], 13, 15);
  for (const [index, orc] of orcs.entries()) await expectAt(table, orc, 13 + 3 * index, 15);
  expect(await gm.evaluate(() => globalThis.methods)).toEqual(Array(3).fill("dragging"));
});

test("with no token, an area weapon strikes one target from the dialog", async ({ table }) => {
  layOut(table, { tokens: [{ actor: "orc", x: 20, y: 15, system: { defence: "never" } }] });
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anfalor, { "frasco-de-fogo": { equipped: true } });
  await strike(gm, { by: UUID.anfalor, weapon: "frasco-de-fogo", dialog: true, dice: [5, 5, 1, 1, 1, 1] });
  await gm.locator('.ultenor-attack button[type="submit"]').click();
  await expect(cards(gm)).toHaveCount(1);
  await expect(stepValue(lastCard(gm), "damage")).toHaveText("10");
});
