import { act } from "./support/bar.ts";
import { dragToken, selectToken } from "./support/canvas.ts";
import { cardButton, cards, expectStanding, lastCard, UUID } from "./support/cards.ts";
import { secondTab } from "./support/second-tab.ts";
import { demoActor, demoScene } from "./support/table-setup.ts";
import { expect, sandboxOnly, test } from "./support/test.ts";
import { notifications, openSheet, typeInChat } from "./support/ui.ts";
import { losses } from "./worlds/losses.ts";
import { openSaved, savedWorlds } from "./worlds/saved.ts";
import { probe } from "./worlds/probe.ts";

const formatIn = ({ world }) => Number(world.settings?.find(({ key }) => key === "ultenor.formatVersion")?.value ?? 0);

function setFormat({ world }, format: number) {
  const others = (world.settings ?? []).filter(({ key }) => key !== "ultenor.formatVersion");
  world.settings = [
    ...others,
    { _id: "formatVersion000", key: "ultenor.formatVersion", value: `${format}`, user: null },
  ];
}

const notice = (page, text: string) => notifications(page).filter({ hasText: text });
const rename = (page, name: string) =>
  page.evaluate(async ([uuid, name]) => void (await fromUuidSync(uuid).update({ name })), [UUID.anfalor, name]);

test("a world with no format is stamped once, and only by a GM", async ({ table }) => {
  const player = await table.join("player");
  await rename(player, "Early");
  expect([formatIn(table), demoActor(table, "anfalor").name]).toEqual([0, "Early"]);
  const gm = await table.join("gm");
  await table.settle();
  expect(formatIn(table)).toBe(1);
  const writes = table.writes.length;
  await table.reload(gm);
  await table.settle();
  expect(table.writes).toHaveLength(writes);
  await expect(notifications(gm)).toHaveCount(0);
});

test("a world of a newer format tells everyone, and no start-up, click or macro writes to it", async ({ table }) => {
  const saved = openSaved(table, savedWorlds().at(-1));
  setFormat(table, 99);
  // Each of these would make a client write as it starts: a status to mirror, a base to fit and a user to welcome.
  for (const actor of table.world.actors) actor.effects = [];
  demoScene(table).tokens[0].width = 7;
  table.world.users[0].flags = { ultenor: { welcomed: true } };
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  for (const page of [gm, player]) {
    await expect(notifications(page, "error")).toContainText("newer version of Ultenor (format 99;");
    await typeInChat(page, "/r 2d6");
    await expect(notice(page, "That was not saved: this world is from a newer").first()).toBeVisible();
  }

  await selectToken(player, "Anfalor");
  await act(player, "hide");
  await dragToken(player, "Anfalor", { dx: -100, refused: true });
  const field = (await openSheet(player, "actors", "Anfalor")).locator('[name="name"]');
  await field.fill("Changed");
  await field.press("Enter");
  await cardButton(cards(gm), "carryOn").last().click();
  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await game.ultenor.applyDamage(actor, { type: "fire", amount: 9 });
    await actor.update({ name: "Changed" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    await game.items.contents[0].delete();
    await (await game.packs.get("world.loot").getDocuments())[0].update({ name: "Changed" });
    await game.combat.nextRound();
    await game.time.advance(3600);
    await game.settings.set("ultenor", "formatVersion", 1);
    await game.settings.set("ultenor", "hideNpcs", true);
    await game.user.setFlag("ultenor", "welcomed", false);
  }, UUID.goblin());
  await table.leave(player);
  await table.settle();
  expect(table.writes).toEqual([]);
  expect(table.world.messages).toEqual(saved.messages);
});

test.describe("a later release", () => {
  test.use(probe("tests/browser/worlds/migrating-system.ts"));
  test.beforeEach(() => sandboxOnly("They load another build of the system."));

  const gear = (name: string) => ({ _id: name.padEnd(16, "0"), name, type: "gear" });

  /** A world of the first format, with something in each place that a migration visits. */
  function oldWorld(table, ...items: string[]) {
    setFormat(table, 1);
    const goblin = structuredClone(demoActor(table, "goblin"));
    const token = demoScene(table).tokens.find(({ _id }) => _id === "goblinToken10000");
    token.delta = { items: [gear("Loot")] };
    const cave = { ...structuredClone(demoScene(table)), active: false, tokens: [structuredClone(token)] };
    Object.assign(table.world, {
      items: ["Rope", ...items].map(gear),
      messages: [{ _id: "hello00000000000", type: "base", content: "Hello", author: table.world.users[0]._id }],
      packs: [
        { _id: "foes", label: "Foes", type: "Actor", contents: { actors: [goblin] } },
        { _id: "loot", label: "Loot", type: "Item", contents: { items: [gear("Gem")] } },
        { _id: "maps", label: "Maps", type: "Scene", contents: { scenes: [cave] } },
        { _id: "vault", label: "Vault", type: "Item", locked: true, contents: { items: [gear("Crown")] } },
      ],
    });
    return token;
  }

  /** The names of the documents, by the migrations that have marked them. */
  const trails = (page) =>
    page.evaluate(async () => {
      const inPack = (name) => game.packs.get(`world.${name}`).getDocuments();
      const tokens = [...game.scenes, ...(await inPack("maps"))].flatMap(({ tokens }) => [...tokens]);
      const actors = [...game.actors, ...(await inPack("foes")), ...tokens.map(({ actor }) => actor)];
      const items = [...actors.flatMap(({ items }) => [...items]), ...game.items, ...(await inPack("loot"))];
      const trails = {};
      for (const { name = "message", flags } of [...actors, ...items, ...game.messages])
        (trails[flags.ultenor?.trail ?? ""] ??= []).push(name);
      return trails;
    });

  const reachGate = (page) => page.waitForFunction(() => globalThis.atGate);
  const openGate = (page) => page.evaluate(() => openGate());
  const expectDone = (page) => expect(notice(page, "has updated this world to format 3.")).toHaveCount(1);

  test("migrates the whole world in order and in view, while a player waits", async ({ table }) => {
    const token = oldWorld(table, "Gate");
    const player = await table.join("player");
    const before = await trails(player);
    await expect(notice(player, "is in an older format")).toBeVisible();

    const gm = await table.join("gm");
    await reachGate(gm);
    const share = await notice(gm, "updating this world to format 2")
      .locator("progress")
      .evaluate(({ value }) => value);
    expect(share > 0 && share < 1, `${share} is done`).toBe(true);
    await rename(player, "Too soon");
    await expect(notice(player, "has yet to be updated")).toBeVisible();

    await openGate(gm);
    for (const page of [gm, player]) await expectDone(page);
    await expect(notice(player, "is in an older format")).toHaveCount(0);
    await expect(gm.locator("#notifications progress")).toHaveCount(0);
    await expect(notice(gm, "are locked, so they stay in format 1: Vault.")).toBeVisible();
    await table.reload(player);
    expect([await trails(player), formatIn(table)]).toEqual([{ 23: before[""] }, 3]);
    // What a token inherits stays its base actor's.
    expect(token.delta.items.map(({ name }) => name)).toEqual(["Loot"]);
    await rename(player, "In time");
    expect(demoActor(table, "anfalor").name).toBe("In time");
  });

  test("passes to whichever GM is active, writes nothing twice, and then applies the cards", async ({ table }) => {
    oldWorld(table, "Gate");
    const second = await table.join("gm2");
    await reachGate(second);
    const first = await table.join("gm");
    await reachGate(first);
    await openGate(second);
    await expect(notice(second, "is in an older format")).toBeVisible();
    await expect(second.locator("#notifications progress")).toHaveCount(0);
    expect([(await trails(second))[""], formatIn(table)]).toEqual([expect.arrayContaining(["Gate", "message"]), 1]);

    await table.leave(first);
    await expectDone(second);
    expect(Object.keys(await trails(second))).toEqual(["23"]);
    const marks = table.writes.flatMap(({ parentUuid, options, data }) =>
      data.flatMap(({ _id, flags }) =>
        flags?.ultenor?.trail ? [parentUuid, options.pack, _id, flags.ultenor.trail].join() : [],
      ),
    );
    expect(marks).toEqual([...new Set(marks)]);
    await second.evaluate(
      (uuid) => game.ultenor.applyDamage(fromUuidSync(uuid), { type: "cold", amount: 1 }),
      UUID.orc,
    );
    await expectStanding(lastCard(second), "applied");
  });

  test("runs in one of a GM's two tabs, where the other waits and then takes over; no self-test starts", async ({
    table,
  }) => {
    oldWorld(table, "Gate");
    const first = await table.join("gm");
    await reachGate(first);
    const second = await secondTab(first);
    await expect(notice(second, "is in an older format")).toBeVisible();
    const writes = table.writes.length;
    await rename(second, "Too soon");
    for (const tab of [first, second]) {
      expect(await tab.evaluate(() => game.ultenor.checkInstallation())).toBeNull();
      await expect(notice(tab, "still in an older format, so not even a temporary document")).toHaveCount(1);
    }
    expect([await second.evaluate(() => globalThis.atGate), table.writes.length]).toEqual([undefined, writes]);

    await first.goto("about:blank");
    await openGate(second);
    await expectDone(second);
    expect([Object.keys(await trails(second)), formatIn(table)]).toEqual([["23"], 3]);
    await second.close();
  });

  test("leaves all else in a saved world as it was, and its actors and items in their folders", async ({ table }) => {
    test.slow();
    const saved = openSaved(table, savedWorlds().at(-1));
    const gm = await table.join("gm");
    await expect.poll(() => formatIn(table), { timeout: 60_000 }).toBe(3);
    await table.settle();
    await table.reload(gm);
    expect(await gm.evaluate(losses, saved)).toEqual(["ultenor.formatVersion: 1 → 3"]);
    const rest = ({ actors, items, messages, settings, packs, scenes, ...others }) => ({
      ...others,
      counts: [actors, items, messages, settings].map(({ length }) => length),
      adventures: packs.filter(({ type }) => type === "Adventure"),
      scenes: scenes.map((scene) => ({ ...scene, tokens: scene.tokens.map((token) => ({ ...token, delta: null })) })),
    });
    expect(rest(table.world)).toEqual(rest(saved));
    const filed = [...table.world.actors, ...table.world.items].filter(({ folder }) => folder);
    expect(filed.map(({ name, flags }) => [name, flags.ultenor.trail])).toEqual([
      ["Innkeeper", "23"],
      ["Lantern", "23"],
    ]);
  });

  test("migrates what is imported later: from a locked compendium, an Adventure or a file", async ({ table }) => {
    table.expectError(/could not migrate Torn/);
    oldWorld(table);
    const [{ contents: foes }, , { contents: maps }] = table.world.packs;
    const troll = { ...structuredClone(foes.actors[0]), _id: "troll00000000000", name: "Troll" };
    const lair = { ...structuredClone(maps.scenes[0]), _id: "lair000000000000" };
    lair.tokens[0].actorId = troll._id;
    const tale = { _id: "tale000000000000", name: "Tale", actors: [troll], scenes: [lair] };
    table.world.packs.push({ _id: "tales", label: "Tales", type: "Adventure", contents: { adventures: [tale] } });
    const gm = await table.join("gm");
    await expectDone(gm);
    await expect(notice(gm, "What you import from them is updated as it arrives.")).toBeVisible();
    const expectAllCurrent = async (page) => {
      await expect.poll(async () => Object.keys(await trails(page))).toEqual(["23"]);
      await table.settle();
    };

    // Its scene comes first, so the token has no actor yet.
    await gm.evaluate(async () => {
      const { actors, scenes } = (await game.packs.get("world.tales").getDocuments())[0].toObject();
      await Scene.implementation.createDocuments(scenes, { keepId: true });
      await Actor.implementation.createDocuments(actors, { keepId: true });
      await Scene.implementation.createDocuments(scenes);
    });
    await expectAllCurrent(gm);
    const deltas = table.world.scenes.slice(1).map(({ tokens }) => tokens[0].delta.items.map(({ name }) => name));
    expect(deltas).toEqual([["Loot"], ["Loot"]]);

    // A file overwrites an actor or an item with its older self.
    await gm.evaluate(async () => {
      for (const document of [game.actors.get("troll00000000000"), game.items.contents[0]])
        await document.update({ "flags.ultenor.trail": "2" }, { diff: false, recursive: false });
    });
    await expectAllCurrent(gm);

    await gm.evaluate(async () => {
      await Item.implementation.create({ name: "Torn", type: "gear", "flags.ultenor.torn": 3 });
    });
    await expect(notifications(gm, "error")).toContainText("could not update them to format 3: Torn (torn).");
    await gm.evaluate(async () => void (await game.items.contents.at(-1).setFlag("ultenor", "torn", 0)));
    await expectAllCurrent(gm);
    await expect(notifications(gm, "error")).toHaveCount(1);

    const player = await table.join("player");
    await table.leave(gm);
    await player.evaluate(async () => {
      const [crown] = await game.packs.get("world.vault").getDocuments();
      await game.user.character.createEmbeddedDocuments("Item", [game.items.fromCompendium(crown)]);
    });
    await expectAllCurrent(player);
    expect((await trails(player))[23]).toContain("Crown");
  });

  test("resumes after the only GM drops, names what fails, and finishes once that is mended", async ({ table }) => {
    const name = `D'Ávila <b>"&"</b>`;
    table.expectError(/could not migrate D'Ávila/);
    table.expectError(/could not migrate Stuck/);
    oldWorld(table, "Gate", "Stuck");
    const orc = Object.assign(demoActor(table, "orc"), { name, flags: { ultenor: { torn: 2 } } });
    const gm = await table.join("gm");
    await reachGate(gm);
    await table.reload(gm);
    await openGate(gm);
    await expect(notifications(gm, "error")).toContainText(`2: ${name} (torn); Stuck (The change was not saved).`);
    // The orc's token waits for the orc.
    expect([(await trails(gm))[""], formatIn(table)]).toEqual([[name, name, "Stuck"], 1]);

    await gm.evaluate(async (id) => {
      await game.actors.get(id).setFlag("ultenor", "torn", 0);
      await game.items.find(({ name }) => name === "Stuck").delete();
    }, orc._id);
    await table.reload(gm);
    await openGate(gm);
    await expectDone(gm);
    expect([Object.keys(await trails(gm)), formatIn(table)]).toEqual([["23"], 3]);
  });
});
