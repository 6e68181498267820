import type { Page } from "@playwright/test";
import { dragToken, openTokenSheet, selectToken, targetToken, tokenPoint } from "../support/canvas.ts";
import { expect, FIXTURE_SYSTEM, test } from "../support/test.ts";
import { entry, openCompendium, tracker } from "../support/ui.ts";

test.use({ system: FIXTURE_SYSTEM });

const namesOf = (page: Page, state: string) =>
  page.evaluate((state) => canvas.tokens.placeables.filter((token) => token[state]).map(({ name }) => name), state);

const cornerOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { x, y } = canvas.tokens.placeables.find((token) => token.name === name);
    return { x, y };
  }, name);

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

test("a player selects and moves only their own token, and targets any", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const [anfalor, orc] = [await cornerOf(gm, "Anfalor"), await cornerOf(gm, "Orc")];
  await dragToken(player, "Orc", { dx: 200, refused: true });
  await dragToken(player, "Anfalor", { dx: -300, dy: 100 });
  await expect.poll(async () => Math.abs((await cornerOf(gm, "Anfalor")).x - anfalor.x + 300)).toBeLessThan(3);
  expect(await cornerOf(gm, "Orc")).toEqual(orc);
  await player.keyboard.press("Delete");
  await table.settle();
  expect(await namesOf(player, "controlled")).toEqual(["Anfalor"]);

  await targetToken(player, "Goblin", 2);
  const { x, y } = await tokenPoint(player, "Orc");
  await player.mouse.dblclick(x, y, { button: "right" });
  expect([await namesOf(player, "isTargeted"), await namesOf(gm, "isTargeted")]).toEqual([["Orc"], []]);

  await selectToken(gm, "Orc");
  const point = await tokenPoint(gm, "Orc");
  await gm.mouse.click(point.x, point.y, { button: "right" });
  await gm.getByRole("button", { name: "In combat" }).click();
  await expect(tracker(gm).rows).toHaveCount(1);
  await gm.getByRole("button", { name: "Hidden from players" }).click();
  await expect.poll(() => namesOf(player, "visible")).not.toContain("Orc");
  expect(await namesOf(player, "isTargeted")).toEqual([]);
  expect(await namesOf(gm, "visible")).toContain("Orc");
});

test("a GM drops an actor on the scene, opens its sheet and deletes it", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const { api, sheets } = foundry.applications;
    class Sheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
      static DEFAULT_OPTIONS = { position: { width: 700, height: 500 } };
    }
    foundry.documents.collections.Actors.registerSheet("fixture", Sheet, { makeDefault: true });
  });
  const spot = { x: 950, y: 700 };
  const pack = await openCompendium(gm, "fixture.combatants");
  await entry(pack, "Orc").dragTo(gm.locator("#board canvas"), { targetPosition: spot });
  const { x, y } = await tokenPoint(gm, "Orc", 1);
  expect(Math.hypot(x - spot.x, y - spot.y)).toBeLessThan(2);
  await expect(await openTokenSheet(gm, "Orc", 1)).toContainText("Orc");

  // The sheet covers this one, so the helper has to pan.
  await selectToken(gm, "Anphar");
  await gm.keyboard.press("Delete");
  await expect.poll(() => namesOf(gm, "isVisible")).not.toContain("Anphar");
});

test("a box selects several tokens, which snap to a square grid together, and Escape cancels", async ({ table }) => {
  Object.assign(table.world.scenes[0].grid, { type: 1 });
  const gm = await table.join("gm");
  const [orc, anphar] = [await tokenPoint(gm, "Orc"), await tokenPoint(gm, "Anphar")];
  await gm.mouse.move(orc.x + 80, orc.y - 80);
  await gm.mouse.down();
  await gm.mouse.move(anphar.x - 10, anphar.y + 10);
  await gm.mouse.up();
  expect(await namesOf(gm, "controlled")).toEqual(["Anphar", "Orc"]);

  await gm.mouse.down();
  await gm.mouse.move(anphar.x, anphar.y + 150);
  await gm.keyboard.press("Escape");
  await gm.mouse.up();
  await table.settle();
  expect(table.writes).toEqual([]);

  await dragToken(gm, "Orc", { dx: 200 });
  await expect.poll(() => cornerOf(gm, "Orc")).toEqual({ x: 1100, y: 600 });
  await expect.poll(() => cornerOf(gm, "Anphar")).toEqual({ x: 1100, y: 700 });
});

test("a system's Token draws its own parts, and effects follow the actor", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    CONFIG.Token.objectClass = class extends foundry.canvas.placeables.Token {
      async _draw(options) {
        await super._draw(options);
        this.badge = this.addChild(new foundry.canvas.containers.PreciseText(""));
      }

      _refreshEffects() {
        super._refreshEffects();
        this.badge.text = this.actor.system.health;
      }
    };
    const redrawn = new Promise((resolve) => Hooks.once("canvasReady", () => resolve(true)));
    await canvas.scene.update({ backgroundColor: "#000000" });
    await redrawn;
    const { actor } = canvas.scene.tokens.getName("Goblin");
    await actor.update({ "system.health": 3 });
    await actor.toggleStatusEffect("dead", { overlay: true });
  });
  const goblins = () =>
    gm.evaluate(() =>
      canvas.tokens.placeables.slice(3, 5).map(({ badge, effects }) => [badge.text, effects.overlay !== null]),
    );
  await expect.poll(goblins).toEqual([
    ["3", true],
    ["10", false],
  ]);
  await gm.evaluate(() => game.actors.getName("Goblin").update({ "system.health": 7 }));
  await expect.poll(goblins).toEqual([
    ["3", true],
    ["7", false],
  ]);
  const misspelt = gm.evaluate(() => canvas.tokens.placeables[0].renderFlags.set({ refreshBadge: true }));
  await expect(misspelt).rejects.toThrow('"refreshBadge" is not a render flag');
});

test("the view zooms about the pointer, pans, and draws nothing while idle", async ({ table }) => {
  const gm = await table.join("gm");
  const before = await tokenPoint(gm, "Orc");
  const scale = () => gm.evaluate(() => canvas.stage.scale.x);
  const fitted = await scale();
  await gm.mouse.move(before.x, before.y);
  await gm.mouse.wheel(0, -100);
  await expect.poll(scale).toBeGreaterThan(fitted);
  await gm.mouse.down({ button: "right" });
  await gm.mouse.move(before.x + 80, before.y, { steps: 2 });
  await gm.mouse.up({ button: "right" });
  const after = await tokenPoint(gm, "Orc");
  expect(Math.hypot(after.x - before.x - 80, after.y - before.y)).toBeLessThan(2);

  await nextFrame(gm);
  await nextFrame(gm);
  const requested = await gm.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 5; frame++) await new Promise(request);
    return count;
  });
  expect(requested).toBe(0);
});
