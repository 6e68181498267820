import { expect, FIXTURE_SYSTEM, test } from "../support/test.ts";

test.use({ system: FIXTURE_SYSTEM });

test("a write is asynchronous, and reaches every client in Foundry's order", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const healths = await player.evaluate(async () => {
    const actor = game.user.character;
    const pending = actor.update({ "system.health": 4 });
    const before = actor.system.health;
    await pending;
    await actor.update({ "system.health": 4 });
    await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool", system: { weight: 3 } }]);
    return [before, actor.system.health];
  });
  await table.settle();
  expect(healths).toEqual([10, 4]);
  const [pre, post, item] = [
    ["_preUpdate", "preUpdateActor"],
    ["_onUpdate", "updateActor"],
    ["createItem", "_onCreateDescendantDocuments"],
  ];
  expect(await player.evaluate(() => events.slice(4))).toEqual([...pre, ...post, ...pre, ...item]);
  expect(await gm.evaluate(() => events.slice(4))).toEqual([...post, ...item]);
  expect(await gm.evaluate(() => game.actors.getName("Anfalor").system.load)).toBe(4);

  await player.evaluate(() => {
    Hooks.once("preUpdateActor", () => false);
    return game.user.character.update({ name: "Cancelled" });
  });
  expect(table.writes.map((write) => write.action + write.documentName)).toEqual(["updateActor", "createItem"]);
});

test("data is cleaned and sanitised, and invalid data is not written", async ({ table }) => {
  const gm = await table.join("gm");
  const system = await gm.evaluate(async () => {
    const actor = game.actors.getName("Orc");
    const notes = '<p onclick="x()">Hi</p><script>x()</script>';
    await actor.update({ system: { health: "99.4", tags: new Set(["a"]), unknown: 1, notes } });
    return { ...actor.toObject().system, isSet: actor.system.tags instanceof Set };
  });
  expect(system).toEqual({ slug: "orc", health: 20, hand: "right", tags: ["a"], notes: "<p>Hi</p>", isSet: true });

  table.expectError(/system\.hand: tail is not a valid choice/);
  table.expectError(/system\.health: must be a finite number/);
  table.expectError(/type: dragon is not a valid choice/);
  await gm.evaluate(async () => {
    await game.actors.getName("Orc").update({ name: "Ogre", "system.hand": "tail" });
    await game.actors.getName("Orc").update({ "system.health": NaN });
    await Actor.create({ name: "Smaug", type: "dragon" });
  });
  expect(table.writes).toHaveLength(1);

  const createTwice = async () => {
    const data = { _id: "tool000000000001", name: "Saw", type: "tool" };
    await Item.create(data, { keepId: true });
    await Item.create(data, { keepId: true });
  };
  await expect(gm.evaluate(createTwice)).rejects.toThrow('"tool000000000001" already exists');
});

test("a refused write rejects, is shown and changes nothing", async ({ table }) => {
  const player = await table.join("player");
  const rename = () => game.actors.getName("Anphar").update({ name: "Mine" });
  await expect(player.evaluate(rename)).rejects.toThrow("lacks permission to update Actor");
  await expect(player.getByRole("alert")).toContainText("lacks permission");
  await expect(player.evaluate(() => game.time.advance(10))).rejects.toThrow("lacks permission to create Setting");
  expect(await player.evaluate(() => game.actors.get("anpharActor00000").name)).toBe("Anphar");
  expect(table.writes).toEqual([]);
});

test("an unlinked token has its own actor, which follows its base and survives a reload", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await player.evaluate(() => void (globalThis.held = game.scenes.active.tokens.getName("Goblin").actor));
  const uuid = await gm.evaluate(async () => {
    const { actor, baseActor } = game.scenes.active.tokens.getName("Goblin");
    await actor.update({ "system.health": 3 });
    const [rope] = await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
    await rope.update({ "system.weight": 5 });
    await actor.items.getName("Knife").delete();
    await actor.toggleStatusEffect("dead");
    await baseActor.update({ system: { health: 8, hand: "left" } });
    await baseActor.createEmbeddedDocuments("Item", [{ name: "Cup", type: "tool" }]);
    return actor.uuid;
  });
  await table.settle();
  expect(uuid).toBe("Scene.demoScene0000000.Token.goblinToken10000.Actor.goblinActor00000");
  expect(await player.evaluate((uuid) => fromUuidSync(uuid) === held, uuid)).toBe(true);

  const goblins = () =>
    ["goblinToken10000", "goblinToken20000"].map((id) => {
      const { system, items, statuses } = game.scenes.active.tokens.get(id).actor;
      return [system.health, system.hand, system.load, items.map((item) => item.name).sort(), [...statuses]];
    });
  const expected = [
    [3, "left", 6, ["Cup", "Rope"], ["dead"]],
    [8, "left", 2, ["Cup", "Knife"], []],
  ];
  expect(await player.evaluate(goblins)).toEqual(expected);
  await table.reload(player);
  expect(await player.evaluate(goblins)).toEqual(expected);
});

test("private messages hide their content, and settings keep to their scope", async ({ table, generation }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await player.evaluate(async (generation) => {
    const rolls = [await new Roll("1d6").evaluate()];
    await ChatMessage.create({ rolls }, generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" });
    await game.settings.set("fixture", "user", "2");
    await game.settings.set("fixture", "client", 3);
  }, generation);
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Secret", whisper: ChatMessage.getWhisperRecipients("GM") });
    await game.settings.set("fixture", "world", 4);
  });
  await table.settle();
  const view = () => ({
    messages: game.messages.map((m) => [m.author.name, m.visible, m.isContentVisible, m.rolls[0] instanceof Roll]),
    settings: ["user", "client", "world"].map((key) => game.settings.get("fixture", key)),
    changes: events.slice(4),
  });
  expect(await player.evaluate(view)).toEqual({
    messages: [
      ["Player", true, false, true],
      ["Gamemaster", false, false, false],
    ],
    settings: [2, 3, 4],
    changes: ["user=2", "client=3", "world=4"],
  });
  expect(await gm.evaluate(view)).toEqual({
    messages: [
      ["Player", true, true, true],
      ["Gamemaster", true, true, false],
    ],
    settings: [1, 1, 4],
    changes: ["world=4"],
  });
});

test("a dragged token turns to its path unless a hook says otherwise", async ({ table }) => {
  const player = await table.join("player");
  const states = await player.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Anfalor");
    const drag = async (to) => [await token.move(to, { method: "dragging" }), token.x, token.y, token.rotation];
    const turned = await drag({ x: 700 });
    Hooks.once("preMoveToken", (_, movement) => void (movement.autoRotate = false));
    const kept = await drag({ y: 100 });
    Hooks.once("preMoveToken", () => false);
    return [turned, kept, await drag({ x: 0 })];
  });
  expect(states).toEqual([
    [true, 700, 650, 90],
    [true, 700, 100, 90],
    [false, 700, 100, 90],
  ]);
});

test("a script macro runs from the hotbar of the player who made it", async ({ table }) => {
  const player = await table.join("player");
  const result = await player.evaluate(async () => {
    const macro = await Macro.create({ name: "Who", type: "script", command: "return await actor.name;" });
    await game.user.assignHotbarMacro(macro, 2);
    await game.user.assignHotbarMacro(macro, 5, { fromSlot: 2 });
    return [Object.keys(game.user.hotbar), await game.macros.get(game.user.hotbar[5]).execute()];
  });
  expect(result).toEqual([["5"], "Anfalor"]);
});
