import { randomID } from "../../../sandbox/shared/ids.ts";
import { expectStanding, lastCard, pressCard, stepValue } from "../support/cards.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { sandboxOnly } from "../support/sandbox-only.ts";
import { drag, expectActions, expectAt, fight } from "./helpers.ts";

const PIXELS = 40;

test("a move through a Region with a behaviour is recorded where it ends, and is taken back past it", async ({
  table,
}) => {
  sandboxOnly("Its Region has a behaviour only in name.");
  const [hero] = layOut(table, { tokens: [{ actor: "anfalor", x: 10, y: 15, system: { taxa: 15 } }] });
  const points = [14, 0, 16, 0, 16, 35, 14, 35].map((cm) => cm * PIXELS);
  demoScene(table).regions = [
    { _id: randomID(), name: "Ford", shapes: [{ type: "polygon", points }], behaviors: [{ type: "executeMacro" }] },
  ];
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await fight(table, gm);
  const legs = () => table.writes.filter(({ documentName }) => documentName === "Token").length;
  const recordedEnd = () => table.world.messages.findLast(({ type }) => type === "card").system.intent.stride.to;
  const walk = (path: number[][]) =>
    player.evaluate(
      async ([id, path, scale]) => {
        const token = canvas.scene.tokens.get(id);
        const corners = path.map(([x, y]) => ({ x: token.x + x * scale, y: token.y + y * scale }));
        await token.move(corners, { method: "dragging" });
      },
      [hero._id, path, PIXELS] as const,
    );
  const stored = () => demoScene(table).tokens[0];

  await drag(table, player, hero, 20, 15);
  await expectStanding(lastCard(player), "applied");
  await expectAt(table, hero, 20, 15);
  expect(recordedEnd()).toMatchObject({ x: stored().x, y: stored().y });
  const before = legs();
  await pressCard(lastCard(player), "takeBack");
  await expectAt(table, hero, 10, 15);
  await expectActions(player, 0);
  expect(legs() - before).toBe(1);

  await walk([
    [0, 5],
    [10, 5],
    [10, 0],
  ]);
  await expect(stepValue(lastCard(player), "moved")).toHaveText("20 of 25 cm");
  await expectAt(table, hero, 20, 15);
  expect(recordedEnd()).toMatchObject({ x: stored().x, y: stored().y });
  await pressCard(lastCard(player), "takeBack");
  await expectAt(table, hero, 10, 15);
  await expectActions(player, 0);

  // As a Region that teleports, or pauses the game, does.
  await player.evaluate(() =>
    Hooks.on("moveToken", (token) => {
      if (token.getCenterPoint().x > 14 * 40) token.stopMovement();
    }),
  );
  await walk([
    [0, 5],
    [10, 5],
  ]);
  await expectActions(player, 1);
  await expectAt(table, hero, 14, 20);
  expect(recordedEnd()).toMatchObject({ x: stored().x, y: stored().y });
});
