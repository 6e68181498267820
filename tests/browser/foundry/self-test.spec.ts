import { stableId } from "../../../module/ids.ts";
import { SEATS } from "../../../sandbox/shared/seats.ts";
import { expect, test } from "../support/test.ts";
import { chatMessages, notifications, openSettings, tracker } from "../support/ui.ts";

const scratchOf = (seat) => stableId("self-test", SEATS[seat]._id);
const failuresOf = ({ results }) => results.filter(({ failure }) => failure !== null);
const stored = (table) => structuredClone(Object.entries(table.world).filter(([, documents]) => documents.length > 0));

test("in the middle of a fight it passes, writes only to its own documents, and gives a report", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR", theme: "dark" });
  const player = await table.join("player");
  await gm.evaluate(async () => {
    const combatants = canvas.scene.tokens.map(({ id, actorId }, initiative) => ({ tokenId: id, actorId, initiative }));
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  await tracker(gm).begin();
  await table.settle();
  const screen = () => [canvas.scene.id, game.combat.id, document.querySelectorAll(".application.sheet").length];
  const before = { world: stored(table), writes: table.writes.length, screen: await player.evaluate(screen) };
  const messages = await chatMessages(player).count();

  await (await openSettings(gm)).locator('[data-key="ultenor.selfTest"]').click();
  const window = gm.locator("#ultenor-self-test");
  await expect(window.locator("textarea")).toBeVisible({ timeout: 50_000 });
  const report = await window.locator("textarea").inputValue();
  expect(report).toMatch(/^Ultenor \S+ on Foundry 1[34]\.\d+, in pt-BR\nBrowser: .+\nModules: none(\nok \w+){15}$/);
  await expect(window.getByRole("status")).toHaveText("Todas as verificações passaram.");
  await expect(window.locator('[data-state="passed"]')).toHaveCount(15);
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await window.getByRole("button", { name: "Copiar o relatório" }).click();
  await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(report);

  await table.settle();
  expect(stored(table)).toEqual(before.world);
  const written = table.writes
    .slice(before.writes)
    .map(({ parentUuid, data }) => parentUuid?.split(".")[1] ?? data[0]._id);
  expect([...new Set(written)]).toEqual([scratchOf("gm")]);
  expect([await player.evaluate(screen), await gm.evaluate(screen)]).toEqual([before.screen, before.screen]);
  await expect(chatMessages(player)).toHaveCount(messages);

  expect(await player.evaluate(() => game.ultenor.checkInstallation())).toBeNull();
  await expect(notifications(player, "warning")).toContainText("GM");
  await expect((await openSettings(player)).locator('[data-key="ultenor.selfTest"]')).toHaveCount(0);
});

test("what is broken fails with its cause, while the rest goes on and cleans up", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settle();
  const before = stored(table);
  await gm.context().route("**/forecast-worker.mjs", (route) => route.abort());
  table.expectError(/Failed to load resource.*forecast-worker/);
  const report = await gm.evaluate(() => {
    game.modules.set("meddler", { id: "meddler", version: "1.2", active: true });
    game.modules.set("asleep", { id: "asleep", version: "1", active: false });
    Hooks.on("preCreateWall", () => false);
    Roll.fromData = () => {
      throw new Error(`Nothing at ${location.origin}/dice.js`);
    };
    CONFIG.time.roundTime = 0;
    // Asked twice, it runs once.
    return Promise.all([game.ultenor.checkInstallation(), game.ultenor.checkInstallation()]).then(([first]) => first);
  });
  expect(report.passed).toBe(false);
  expect(failuresOf(report)).toEqual([
    { check: "storedRoll", failure: "Error: Nothing at /dice.js" },
    { check: "card", failure: expect.any(String) },
    { check: "walls", failure: expect.stringContaining("expected [false,true,false], found [false,false,false]") },
    { check: "combat", failure: "Error: Missing: CONFIG.time.roundTime." },
    { check: "forecast", failure: expect.stringContaining("forecast-worker.mjs") },
  ]);
  expect(report.text).toContain("Modules: meddler 1.2\n");
  expect(report.text).toContain("FAILED storedRoll: Error: Nothing at /dice.js");
  await expect(gm.locator('#ultenor-self-test [data-check="walls"]')).toContainText("Sight blocked");
  await table.settle();
  expect(stored(table)).toEqual(before);
});

test("a check that was cut off leaves nothing, and one by a second GM passes in a world with no scene", async ({
  table,
}) => {
  Object.assign(table.world, { scenes: [] });
  const gm = await table.join("gm");
  await table.settle();
  const before = stored(table);
  const cutOff = async (page) => {
    await page.evaluate(() => {
      Scene.prototype.createEmbeddedDocuments = () => new Promise(() => {});
      void game.ultenor.checkInstallation();
    });
    await expect.poll(() => table.world.scenes.length, { timeout: 40_000 }).toBe(1);
  };
  await cutOff(gm);
  await table.reload(gm);
  await table.settle();
  expect(stored(table)).toEqual(before);

  const second = await table.join("gm2");
  await cutOff(second);
  await table.reload(second);
  expect(table.world.actors.map(({ _id }) => _id)).toContain(scratchOf("gm2"));
  expect(failuresOf(await second.evaluate(() => game.ultenor.checkInstallation()))).toEqual([]);
  await table.settle();
  expect(stored(table)).toEqual(before);
  expect(await gm.evaluate(() => game.scenes.active ?? null)).toBeNull();
});

test("it writes nothing to a world from a newer release", async ({ table }) => {
  table.world.settings = [{ _id: "formatVersion000", key: "ultenor.formatVersion", value: "99", user: null }];
  const gm = await table.join("gm");
  expect(await gm.evaluate(() => game.ultenor.checkInstallation())).toBeNull();
  await expect(notifications(gm, "warning")).toContainText("not even a temporary document");
  expect(table.writes).toEqual([]);
});
