import { selectToken } from "../support/canvas.ts";
import { dealDamage, drawnLevel } from "../support/cards.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { frames, pointAt, readout } from "./helpers.ts";

test("a secret token shows a player no rim, wound level or readout", async ({ table }) => {
  const [, statue] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 10, y: 15 },
      { actor: "orc", x: 20, y: 15, facing: 90 },
    ],
  });
  const uuid = `Scene.${demoScene(table)._id}.Token.${statue._id}.Actor.${statue.actorId}`;
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  // The rim is the one part of a token that turns with it.
  const rimShows = (page) =>
    page.evaluate(
      (id) => canvas.tokens.get(id).children.some(({ visible, angle }) => visible && angle > 1),
      statue._id,
    );
  await dealDamage(gm, uuid, { type: "slashing", location: "torso", amount: 6 });
  await expect.poll(() => drawnLevel(player, uuid)).not.toBe("");
  expect(await rimShows(player)).toBe(true);
  await selectToken(player, "Anfalor");
  await pointAt(player, 20, 15);
  await expect(readout(player)).toBeVisible();

  await gm.evaluate(async (id) => void (await canvas.scene.tokens.get(id).update({ disposition: -2 })), statue._id);
  await expect.poll(() => drawnLevel(player, uuid)).toBe("");
  expect(await rimShows(player)).toBe(false);
  await expect(readout(player)).toHaveCount(0);
  await frames(gm);
  expect(await drawnLevel(gm, uuid)).not.toBe("");
  expect(await rimShows(gm)).toBe(true);
});

test("artwork that is mirrored keeps its mirroring and its base's size", async ({ table }) => {
  const tokens = layOut(table, {
    tokens: [
      { actor: "orc", x: 10, y: 15, system: { diameter: 2.5 } },
      { actor: "orc", x: 20, y: 15, system: { diameter: 3 } },
    ],
  });
  const gm = await table.join("gm");
  const ids = tokens.map(({ _id }) => _id);
  await gm.evaluate(async (ids) => {
    for (const id of ids) await canvas.scene.tokens.get(id).update({ "texture.scaleY": -1 });
  }, ids);
  const drawn = () =>
    gm.evaluate(
      (ids) =>
        ids.map((id) => {
          const { scale, texture } = canvas.tokens.get(id).mesh;
          return Number(((scale.y * texture.height) / canvas.dimensions.distancePixels).toFixed(2));
        }),
      ids,
    );
  await expect.poll(drawn).toEqual([-2.5, -3]);
  await gm.evaluate(() => canvas.tokens.placeables.forEach((token) => token.renderFlags.set({ refreshState: true })));
  await frames(gm);
  expect(await drawn()).toEqual([-2.5, -3]);
});
