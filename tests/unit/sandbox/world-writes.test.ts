import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { demoWorld } from "../../../sandbox/server/demo-world.ts";
import { World } from "../../../sandbox/server/world.ts";
import { applyChanges, changesBetween } from "../../../sandbox/shared/objects.ts";
import { SEATS } from "../../../sandbox/shared/seats.ts";

const manifest = {
  id: "game",
  title: "Game",
  version: "1",
  documentTypes: { Actor: { hero: {} }, Item: { tool: {} } },
};
const actors = ["anphar", "anfalor", "orc", "goblin"].map((slug) => ({
  _id: slug,
  name: slug,
  type: "hero",
  system: { slug },
}));
const demo = (pack = actors) => demoWorld({ folder: "", manifest, packs: new Map([["combatants", pack]]) });

const [PLAYER, GM] = [SEATS.player._id, SEATS.gm._id];
const [MINE, THEIRS, SCENE] = ["anfalorActor0000", "anpharActor00000", "Scene.demoScene0000000"];
const ORC = `${SCENE}.Token.orcToken00000000.Actor.orcActor00000000`;
const TOOL = { name: "Saw", type: "tool" };

function freshWorld() {
  const messages = [
    { _id: "mine", type: "base", author: PLAYER },
    { _id: "theirs", type: "base", author: GM },
  ];
  const combats = [{ _id: "fight", type: "base", combatants: [{ _id: "me", type: "base", actorId: MINE }] }];
  return new World({ ...demo(), messages, combats }, manifest);
}

const operation = (action, documentName, entry, parentUuid = null) => ({
  ...{ action, documentName, parentUuid, options: {} },
  data: structuredClone([entry].flat()),
});

describe("a player", () => {
  it.each([
    ["update", "Actor", { _id: MINE, name: "A" }, null],
    ["create", "Item", TOOL, `Actor.${MINE}`],
    ["update", "Token", { _id: "anfalorToken0000", x: 1 }, SCENE],
    ["create", "ChatMessage", { type: "base", author: PLAYER }, null],
    ["update", "ChatMessage", { _id: "mine", content: "A" }, null],
    ["create", "Setting", { key: "game.a", user: PLAYER }, null],
    ["update", "Combat", { _id: "fight", turn: 1 }, null],
    ["update", "Combatant", { _id: "me", initiative: 3 }, "Combat.fight"],
  ])("may %s %s %j", (action, name, entry, parent) => {
    const [write] = freshWorld().perform(operation(action, name, entry, parent), PLAYER);
    expect(write).toMatchObject({ userId: PLAYER, data: [entry] });
  });

  it.each([
    ["update", "Actor", { _id: THEIRS, name: "A" }, null],
    ["update", "Actor", { _id: MINE, ownership: { default: 3 } }, null],
    [
      "update",
      "Actor",
      [
        { _id: MINE, name: "A" },
        { _id: THEIRS, name: "A" },
      ],
      null,
    ],
    ["delete", "Actor", { _id: MINE }, null],
    ["create", "Actor", { name: "A", type: "hero", ownership: { default: 3 } }, null],
    ["create", "Item", TOOL, `Actor.${THEIRS}`],
    ["create", "Item", TOOL, ORC],
    ["update", "Actor", { _id: "orcActor00000000", name: "A" }, `${SCENE}.Token.orcToken00000000`],
    ["update", "Token", { _id: "orcToken00000000", x: 1 }, SCENE],
    ["delete", "Token", { _id: "anfalorToken0000" }, SCENE],
    ["create", "ChatMessage", { type: "base", author: GM }, null],
    ["update", "ChatMessage", { _id: "theirs", content: "A" }, null],
    ["update", "ChatMessage", { _id: "mine", author: GM }, null],
    ["create", "Setting", { key: "game.a", user: null }, null],
    ["update", "Combat", { _id: "fight", flags: { game: { a: 1 } } }, null],
    ["update", "User", { _id: PLAYER, role: 4 }, null],
  ])("may not %s %s %j, which a GM may", (action, name, entry, parent) => {
    const world = freshWorld();
    const before = structuredClone(world.data);
    expect(() => world.perform(operation(action, name, entry, parent), PLAYER)).toThrow("lacks permission");
    expect(world.data).toEqual(before);
    world.perform(operation(action, name, entry, parent), GM);
    expect(world.data).not.toEqual(before);
  });
});

it.each([
  [{ action: "drop" }, "not an operation"],
  [operation("create", "Actor", { name: "A", type: "dragon" }), '"dragon" is not a type of Actor'],
  [operation("create", "Token", {}), "The world holds no Token"],
  [operation("delete", "Actor", { _id: "nobody" }), 'Actor "nobody" does not exist'],
  [operation("delete", "Actor", [{ _id: MINE }, { _id: MINE }]), "repeats an id"],
  [operation("update", "Actor", { _id: MINE, name: "A", constructor: {} }), "cannot be a key"],
])("refuses %j even from a GM", (bad, reason) => {
  const world = freshWorld();
  const before = structuredClone(world.data);
  expect(() => world.perform(bad, GM)).toThrow(reason);
  expect(world.data).toEqual(before);
});

it("the demo puts the orc and Anphar in base contact with Anfalor, and does without a pack", () => {
  const [anfalor, anphar, orc] = demo().scenes[0].tokens;
  for (const other of [anphar, orc]) expect(Math.hypot(other.x - anfalor.x, other.y - anfalor.y)).toBe(100);
  expect(demo([])).toMatchObject({ actors: [], scenes: [{ tokens: [] }] });
});

it("the changes between two objects turn one into the other", () => {
  const key = fc.constantFrom("a", "b", "c");
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.constant(null),
      fc.array(fc.nat(2), { maxLength: 2 }),
      tie("object"),
    ),
    object: fc.dictionary(key, tie("value")),
  }));
  const roundTrips = fc.property(object, object, (before, after) => {
    expect(applyChanges(structuredClone(before), changesBetween(before, after))).toEqual(after);
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 300 });
});
