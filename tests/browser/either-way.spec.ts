/** What Foundry may do in either of two ways. Each test brings about the way that the sandbox doesn't take by itself. */
import { sceneId } from "../../module/compendia/adventure-ids.ts";
import { emptyWorld } from "./adventure/helpers.ts";
import { d6, enlist, script, setUpDuel } from "./duel/helpers.ts";
import { cards } from "./support/cards.ts";
import { expect, test } from "./support/test.ts";
import { importEntries, openCompendium, tracker } from "./support/ui.ts";

const MAP = "systems/ultenor/assets/maps/tavern.svg";

test("Foundry's importer gives a scene its map, and a Level that it already has is kept", async ({
  table,
  generation,
}) => {
  emptyWorld(table);
  const gm = await table.join("gm");
  await table.settle();
  const name = await gm.evaluate(async () => {
    for (const application of foundry.applications.instances.values())
      if (application.hasFrame) await application.close();
    return game.packs.get("ultenor.adventure").index.contents[0].name;
  });
  await importEntries(gm, "ultenor.adventure", name);
  await expect.poll(() => table.world.scenes.length).toBe(2);
  await table.settle();
  const tavern = () => table.world.scenes.find(({ _id }) => _id === sceneId("tavern"));
  if (generation === 13) {
    expect(tavern().background.src).toBe(MAP);
    return;
  }
  expect(tavern().levels).toMatchObject([{ _id: tavern().initialLevel, background: { src: MAP } }]);
  expect(new Set(tavern().tokens.map(({ level }) => level))).toEqual(new Set([tavern().initialLevel]));

  await gm.evaluate(async (id) => {
    const migrated = game.scenes.get(id).toObject();
    migrated.levels[0].name = "Migrated";
    await game.scenes.get(id).delete();
    await Scene.create(migrated, { keepId: true });
  }, sceneId("tavern"));
  expect(tavern().levels).toMatchObject([{ name: "Migrated", background: { src: MAP } }]);
});

test("a compendium's folder that can't be renamed still reads in the reader's language", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settle();
  await gm.evaluate(() => {
    for (const folder of game.packs.get("ultenor.combatants").folders.contents) {
      Object.defineProperty(folder, "name", { value: `Pasta ${folder.id}`, writable: false });
    }
  });
  const list = await openCompendium(gm, "ultenor.combatants");
  await expect(list.locator(".folder-name", { hasText: "Ready Characters" })).toBeVisible();
  await expect(list).not.toContainText("Pasta");
});

test("a duel's rounds need neither `turnEvents` nor `direction` from Foundry", async ({ table }) => {
  const gm = await setUpDuel(table);
  const fight = tracker(gm);
  await enlist(gm);
  await script(gm, d6(6, 1));
  await fight.begin();
  await expect(cards(gm)).toHaveCount(1);
  await table.settle();
  await expect(fight.current).toContainText("Ork");
  await gm.evaluate(() => {
    Hooks.on("preUpdateCombat", (_combat, _changes, options) => void delete options.turnEvents);
    globalThis.started = [];
    game.combat._onStartTurn = async ({ name }, { skipped }) => void (skipped || globalThis.started.push(name));
  });
  await script(gm, d6(1, 6));
  await fight.nextRound();
  await expect(cards(gm)).toHaveCount(2);
  await table.settle();
  await expect(fight.current).toContainText("Alrik");
  // The round's own start is the only one: handing the turn to whoever is now first is a step back.
  expect(await gm.evaluate(() => globalThis.started)).toEqual(["Ork"]);

  // A macro steps back, and says nothing of the direction.
  await gm.evaluate(async () => void (await game.combat.update({ round: 1 })));
  await expect(fight.rows.first()).toContainText("Ork");
  await table.settle();
  const step = table.writes.findLast(({ documentName, data }) => documentName === "Combat" && data[0].round === 1);
  expect(step.options.direction).toBe(-1);
});
