import { FIXTURE_SYSTEM } from "../support/systems.ts";
import { expect, test } from "../support/test.ts";

test.use({ system: FIXTURE_SYSTEM });

test("what a system draws gets a frame, and an idle page gets none", async ({ table }) => {
  const gm = await table.join("gm");
  const frames = await gm.evaluate(async () => {
    const probe = canvas.controls.addChild(new PIXI.Graphics());
    let renders = 0;
    canvas.controls.addChild(Object.assign(new PIXI.Container(), { render: () => renders++ }));
    const rendersAfter = async (change) => {
      const before = renders;
      change();
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      return renders - before;
    };
    await rendersAfter(() => null);
    return [
      await rendersAfter(() => null),
      await rendersAfter(() => probe.beginFill(0).drawCircle(0, 0, 9)),
      await rendersAfter(() => (probe.x = 5)),
      await rendersAfter(() => (probe.visible = false)),
      await rendersAfter(() => probe.destroy()),
    ];
  });
  expect(frames).toEqual([0, 1, 1, 1, 1]);
});

test("a GM views a new scene alone, and activates it for everyone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const viewed = (page) => page.evaluate(() => canvas.ready && [canvas.scene.name, canvas.scene.walls.size]);
  await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Cave", width: 800, height: 600 });
    await scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 100] }]);
    await scene.view();
  });
  await table.settle();
  expect([await viewed(gm), await viewed(player)]).toEqual([
    ["Cave", 1],
    ["Demo", 3],
  ]);
  await gm.getByRole("tab", { name: "Scenes" }).click();
  await gm.locator("#scenes").getByRole("button", { name: "Cave", exact: true }).click();
  await expect.poll(() => viewed(player)).toEqual(["Cave", 1]);
  await expect.poll(() => table.world.scenes.map(({ active }) => active)).toEqual([false, true]);
});
