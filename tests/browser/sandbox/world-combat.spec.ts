import { expect, FIXTURE_SYSTEM, scriptDice, test, unrolledDice } from "../support/test.ts";

test.use({ system: FIXTURE_SYSTEM });

test("a combat orders its turns, moves the clock and runs its events on the active GM", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const state = async () => {
    await table.settle();
    const [round, name, time, heard] = await player.evaluate(() => [
      ...[game.combat.round, game.combat.combatant.name, game.time.worldTime],
      events.slice(4),
    ]);
    expect(heard).toEqual([]);
    return [round, name, time, await gm.evaluate(() => events.splice(4))];
  };

  await scriptDice(gm, [2, 5, 6]);
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const combatants = ["Anfalor", "Orc"].map((name) => ({
      tokenId: scene.tokens.getName(name).id,
      sceneId: scene.id,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.rollAll();
    await combat.startCombat();
  });
  expect(await unrolledDice(gm)).toEqual([6]);
  expect(await state()).toEqual([1, "Orc", 0, ["_onStartRound", "_onStartTurn"]]);

  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  expect(await state()).toEqual([1, "Anfalor", 0, ["_onEndTurn", "_onStartTurn"]]);

  await player.evaluate(() => game.combat.nextTurn().then(() => null));
  expect(await state()).toEqual([2, "Orc", 10, ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"]]);

  await gm.evaluate(() => game.combat.previousRound().then(() => null));
  expect(await state()).toEqual([1, "Anfalor", 0, []]);

  await player.evaluate(() => Hooks.on("updateWorldTime", (time, delta) => (globalThis.tick = [time, delta])));
  expect(await gm.evaluate(() => game.time.advance(60))).toBe(60);
  await table.settle();
  expect(await player.evaluate(() => tick)).toEqual([60, 60]);

  await gm.evaluate(() => void game.scenes.active.tokens.getName("Orc").delete());
  expect(await state()).toEqual([1, "Anfalor", 60, []]);
  expect(await player.evaluate(() => game.combat.combatants.size)).toBe(1);
});

test("scripted dice fail when they run out", async ({ table }) => {
  const gm = await table.join("gm");
  await scriptDice(gm, [1]);
  table.expectError(/scripted dice have run out/);
  await expect(gm.evaluate(() => new Roll("2d6").evaluate())).rejects.toThrow("run out");
});
