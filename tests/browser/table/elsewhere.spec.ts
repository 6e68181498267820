import { sceneId } from "../../../module/compendia/adventure-ids.ts";
import { emptyWorld, press, welcome } from "../adventure/helpers.ts";
import { dealDamage, expectStanding, lastCard, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";

test("what befalls a hidden linked token stays with a GM who is looking at another scene", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async (orc) => {
    await fromUuidSync(orc).token.update({ hidden: true, actorLink: true });
    await (await Scene.create({ name: "Backstage" })).view();
  }, UUID.orc);
  await dealDamage(gm, "Actor.orcActor00000000", { type: "slashing", location: "leftArm", amount: 2 });
  await expectStanding(lastCard(gm), "applied");
  expect(table.world.messages.at(-1).whisper).toContain(await gm.evaluate(() => game.user.id));
});

test("an imported scene has its map where this version looks for it", async ({ table, generation }) => {
  emptyWorld(table);
  const gm = await table.join("gm");
  await press(welcome(gm), "import");
  await expect.poll(() => table.world.scenes.length).toBe(2);
  const tavern = table.world.scenes.find(({ _id }) => _id === sceneId("tavern"));
  const holder = generation === 14 ? tavern.levels.find(({ _id }) => _id === tavern.initialLevel) : tavern;
  expect(holder.background.src).toBe("systems/ultenor/assets/maps/tavern.svg");
});
