import { randomID } from "../../../sandbox/shared/ids.ts";
import { charges, decline, HERO, offers, ORC } from "../reactions/helpers.ts";
import { expectStanding, lastCard, pressCard, UUID } from "../support/cards.ts";
import { giveItems } from "../support/items.ts";
import { sandboxOnly } from "../support/sandbox-only.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { drag, expectActions, expectAt, fight } from "./helpers.ts";

/** A Region across the table, 2 cm wide from `x` on. */
function layGate(table, x: number) {
  const points = [x, 0, x + 2, 0, x + 2, 35, x, 35].map((cm) => cm * 40);
  demoScene(table).regions = [
    { _id: randomID(), name: "Gate", shapes: [{ type: "polygon", points }], behaviors: [{ type: "executeMacro" }] },
  ];
}

/** It goes on when `resume` is called in the page. */
const pauseNextWalk = (page) =>
  page.evaluate(() => Hooks.once("moveToken", (token) => void (globalThis.resume = token.pauseMovement())));

test("a walk that a Region keeps paused is followed to its end, and taken back to its level", async ({
  table,
  generation,
}) => {
  sandboxOnly("Its Region has a behaviour only in name.");
  test.slow();
  const [hero] = layOut(table, { tokens: [{ actor: "anfalor", x: 10, y: 15, system: { taxa: 15 } }] });
  layGate(table, 14);
  const [ground, attic] = ["defaultLevel0000", randomID()];
  if (generation === 14) demoScene(table).levels = [ground, attic].map((_id) => ({ _id, name: _id }));
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await fight(table, gm);
  await pauseNextWalk(player);

  await drag(table, player, hero, 20, 15);
  // The move is paid for after ten seconds of pause.
  const card = () => table.world.messages?.find(({ system }) => system?.kind === "move");
  await expect.poll(card, { timeout: 30_000 }).toBeDefined();
  await expectStanding(lastCard(player), "applied");
  await expectAt(table, hero, 14, 15);
  await player.evaluate(() => globalThis.resume());
  await expectAt(table, hero, 20, 15);
  const stored = () => demoScene(table).tokens[0];
  await expect.poll(() => card().flags?.ultenor?.strides?.at(-1).to).toMatchObject({ x: stored().x, y: stored().y });
  await expectActions(player, 1);

  if (generation === 14) {
    // As a stair's Region does.
    await player.evaluate(
      async ([id, level]) => void (await canvas.scene.tokens.get(id).update({ level })),
      [hero._id, attic],
    );
    await table.settle();
    expect(stored().level).toBe(attic);
  }
  await pressCard(lastCard(player), "takeBack");
  await expectAt(table, hero, 10, 15);
  await expectActions(player, 0);
  expect(stored().level).toBe(generation === 14 ? ground : undefined);
});

test("a walk whose write is only slow is waited for, and paid for", async ({ table }) => {
  test.slow();
  const [hero] = layOut(table, { tokens: [{ actor: "anfalor", x: 10, y: 15, system: { taxa: 15 } }] });
  const gm = await table.join("gm");
  await fight(table, gm);
  await gm.evaluate(
    async ([id, pixels]) => {
      const token = canvas.scene.tokens.get(id);
      // The system's own write takes longer than it gives a Region.
      const update = token.update.bind(token);
      token.update = async (changes, options) => {
        if (!options && "x" in changes) await new Promise((resolve) => setTimeout(resolve, 10_500));
        return update(changes, options);
      };
      await token.move({ x: token.x + pixels, y: token.y }, { method: "dragging" });
    },
    [hero._id, 400] as const,
  );
  const card = () => table.world.messages?.find(({ system }) => system?.kind === "move");
  await expect.poll(card, { timeout: 30_000 }).toBeDefined();
  await expectAt(table, hero, 20, 15);
});

test("a charge that waited for a shot, and that a Region keeps paused, arrives once it goes on", async ({ table }) => {
  sandboxOnly("Its Region has a behaviour only in name.");
  test.slow();
  const [, orc] = layOut(table, { tokens: [HERO, { ...ORC, x: 36 }] });
  layGate(table, 28);
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anfalor, { arco: { equipped: true }, flechas: { quantity: 5 } });
  await fight(table, gm);
  await drag(table, gm, orc, 20.5, 15);
  await expect(offers(gm)).toHaveCount(1);
  await pauseNextWalk(gm);
  await decline(offers(gm));
  await expect(charges(gm)).toContainText("never reaches its target", { timeout: 30_000 });
  await expectAt(table, orc, 30, 15);

  await gm.evaluate(() => globalThis.resume());
  await expectAt(table, orc, 22.5, 15);
  await expect(charges(gm)).not.toContainText("never reaches its target");
});
