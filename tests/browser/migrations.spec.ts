import { build } from "vite";
import { expect, test } from "./support/test.ts";
import { notifications } from "./support/ui.ts";

let runner;

// The system doesn't publish its runner, so pages get their own copy, to which a test can hand migrations.
test.beforeAll(async () => {
  const lib = { entry: "module/migrations/runner.ts", formats: ["iife"], name: "runner" };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
  runner = output[0].code;
});

async function join(table, seat) {
  const page = await table.join(seat);
  await table.settle();
  await page.addScriptTag({ content: runner });
  await page.evaluate(() => {
    /** A migration that appends its number to a flag on every document, so that order and repeats show. */
    globalThis.marking = (version) => {
      const step = ({ flags }) => {
        const trail = flags.ultenor?.trail ?? "";
        return trail.includes(version) ? null : { "flags.ultenor.trail": trail + version };
      };
      return { version, actor: step, item: step, message: step };
    };
  });
  return page;
}

const formatOf = (page) => page.evaluate(() => game.settings.get("ultenor", "formatVersion"));

/** Each document's uuid, and the migrations that have marked it. */
const trails = (page) =>
  page.evaluate(() => {
    const actors = [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)];
    const documents = [...actors, ...actors.flatMap(({ items }) => [...items]), ...game.items, ...game.messages];
    return Object.fromEntries(documents.map(({ uuid, flags }) => [uuid, flags.ultenor?.trail ?? ""]));
  });

const distinct = (trails) => [...new Set(Object.values(trails))];

test("a world with no format is stamped once, and only by a GM", async ({ table }) => {
  const player = await join(table, "player");
  expect(await formatOf(player)).toBe(0);
  const gm = await join(table, "gm");
  expect(await formatOf(player)).toBe(1);
  const writes = table.writes.length;
  await table.reload(gm);
  await table.settle();
  expect(table.writes).toHaveLength(writes);
  await expect(notifications(gm)).toHaveCount(0);
});

test("migrations run in order over the whole world, and every item is kept (S36)", async ({ table }) => {
  const gm = await join(table, "gm");
  const own = await gm.evaluate(async () => {
    await Item.implementation.create({ name: "Rope", type: "gear" });
    await ChatMessage.implementation.create({ content: "Hello" });
    const { actor } = game.scenes.active.tokens.get("goblinToken10000");
    const [loot] = await actor.createEmbeddedDocuments("Item", [{ name: "Loot", type: "gear" }]);
    return loot.id;
  });
  const before = await trails(gm);
  await gm.evaluate(() => runner.migrateWorld([marking(3), marking(1), marking(2)]));
  await expect(notifications(gm, "info").last()).toHaveText("Ultenor has updated this world to format 3.");

  const player = await join(table, "player");
  const after = await trails(player);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(distinct(after)).toEqual(["23"]);
  expect(await formatOf(player)).toBe(3);
  // What a token inherits stays its base actor's.
  const token = table.world.scenes[0].tokens.find(({ _id }) => _id === "goblinToken10000");
  expect(token.delta.items.map(({ _id }) => _id)).toEqual([own]);
});

test("a broken actor is named, the rest go on, and a second run finishes (S37, S32)", async ({ table }) => {
  const name = `D'Ávila <b>"&"</b>`;
  const gm = await join(table, "gm");
  table.expectError(/could not migrate D'Ávila/);
  await gm.evaluate(async (name) => {
    await game.actors.get("orcActor00000000").update({ name });
    const fragile = (source) => {
      if (source.name === name) throw new Error("torn");
      return marking(3).actor(source);
    };
    await runner.migrateWorld([marking(2), { ...marking(3), actor: fragile }, marking(4)]);
  }, name);
  await expect(notifications(gm, "error")).toContainText(`to format 3: ${name} (torn).`);
  expect(await formatOf(gm)).toBe(2);
  const halfway = Object.entries(await trails(gm)).filter(([, trail]) => trail !== "23");
  expect(halfway).toEqual([
    ["Actor.orcActor00000000", "2"],
    ["Scene.demoScene0000000.Token.orcToken00000000.Actor.orcActor00000000", "2"],
  ]);

  await gm.evaluate(() => runner.migrateWorld([2, 3, 4].map(marking)));
  expect(distinct(await trails(gm))).toEqual(["234"]);
  expect(await formatOf(gm)).toBe(4);
});

test("an update that is turned down without an error still holds the format back", async ({ table }) => {
  const gm = await join(table, "gm");
  table.expectError(/could not migrate Anphar › Dagger/);
  await gm.evaluate(() => {
    Hooks.on("preUpdateItem", (item) => !(item.name === "Dagger" && item.parent.name === "Anphar"));
    return runner.migrateWorld([marking(2)]);
  });
  await expect(notifications(gm, "error")).toContainText("Anphar › Dagger (The change was not saved)");
  expect(await formatOf(gm)).toBe(1);
});

test("only the active GM migrates", async ({ table }) => {
  const pages = [await join(table, "gm"), await join(table, "gm2"), await join(table, "player")];
  const active = await Promise.all(pages.map((page) => page.evaluate(() => game.user.isActiveGM)));
  const others = pages.filter((_, index) => !active[index]);
  expect(others).toHaveLength(2);
  const writes = table.writes.length;
  for (const page of others) await page.evaluate(() => runner.migrateWorld([marking(2)]));
  await table.settle();
  expect(table.writes).toHaveLength(writes);
});

test("a world of a newer format tells everyone, and nothing is written", async ({ table }) => {
  table.world.settings = [{ _id: "formatVersion000", key: "ultenor.formatVersion", value: "99", user: null }];
  for (const seat of ["gm", "player"]) {
    const page = await join(table, seat);
    await expect(notifications(page, "error")).toContainText("newer version of Ultenor (format 99;");
    expect(await page.evaluate(() => runner.isWorldTooNew())).toBe(true);
  }
  expect(table.writes).toEqual([]);
});
