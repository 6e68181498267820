import { beforeEach, expect, test, vi } from "vitest";
import { MIGRATIONS } from "../../module/migrations/list.ts";
import { migrateWorld } from "../../module/migrations/runner.ts";
import { readLanguage } from "../../tools/build/system.ts";

// The sandbox has no unreadable compendia and no invalid documents, so these run on fakes. The rest is tested in a browser.

class Document {
  constructor(name, fields = {}) {
    Object.assign(this, { name, mark: 0, items: [], ...fields });
  }
  toObject() {
    return { mark: this.mark };
  }
  async update(changes) {
    return Object.assign(this, changes);
  }
}
class Actor extends Document {}
class Item extends Document {}
class Scene extends Document {}

const strings = await readLanguage("en");
const step = ({ mark }) => (mark ? null : { mark: 1 });
MIGRATIONS.splice(0, Infinity, { version: 2, actor: step, item: step });

const pack = (title, documentName, documents, { packageType = "world", locked = false } = {}) => ({
  ...{ title, documentName, locked, metadata: { packageType } },
  getDocuments: async () => documents,
});

let format, notices, shares;

beforeEach(() => {
  format = 1;
  shares = [];
  const bar = { update: ({ pct }) => shares.push(pct) };
  notices = { info: () => bar, warn: vi.fn(), error: vi.fn(), remove: vi.fn() };
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  Object.assign(globalThis, {
    ...{ Actor, Item, Scene, ui: { notifications: notices } },
    game: {
      ...{ actors: [], items: [], scenes: [], messages: [], packs: [], user: { isActiveGM: true } },
      i18n: { localize: (key) => strings[key] },
      settings: { get: () => format, set: async (_system, _key, value) => (format = value) },
    },
  });
});

test("unlocked world compendia are migrated, with their actors' items and their scenes' tokens", async () => {
  const [carried, loose, tokenActor] = [new Item("Axe"), new Item("Club"), new Actor("Goblin")];
  const actor = new Actor("Orc", { items: [carried] });
  const scene = new Scene("Cave", { tokens: [{ name: "Goblin", actorLink: false, actor: tokenActor }] });
  game.packs = [pack("Foes", "Actor", [actor]), pack("Loot", "Item", [loose]), pack("Maps", "Scene", [scene])];
  await migrateWorld();
  expect([actor, carried, loose, tokenActor].map(({ mark }) => mark)).toEqual([1, 1, 1, 1]);
  expect(format).toBe(2);
  expect(notices.warn).not.toHaveBeenCalled();
});

test("locked and shipped compendia are left alone, and the GM is told of the locked ones", async () => {
  const item = new Item("Club");
  game.packs = [
    pack("Vault", "Item", [item], { locked: true }),
    pack("Ours", "Item", [item], { packageType: "system" }),
  ];
  await migrateWorld();
  expect(item.mark).toBe(0);
  expect(notices.warn.mock.calls).toEqual([
    [expect.stringMatching(/locked.*: Vault\. What you import/), { permanent: true }],
  ]);
});

test("a compendium that can't be read is named, and the next is still migrated", async () => {
  const item = new Item("Club");
  const torn = { ...pack("Torn", "Item", []), getDocuments: () => Promise.reject(new Error("unreadable")) };
  game.packs = [torn, pack("Loot", "Item", [item])];
  await migrateWorld();
  expect([item.mark, format]).toEqual([1, 1]);
  expect(notices.error.mock.calls[0][0]).toContain("Torn (unreadable)");
});

test("a document that Foundry set aside as invalid is migrated too", async () => {
  const actor = new Actor("Old");
  Object.assign(game.actors, { invalidDocumentIds: new Set(["old"]), getInvalid: (id) => ({ old: actor })[id] });
  await migrateWorld();
  expect([actor.mark, format]).toEqual([1, 2]);
});

test("a notice names five failures and counts the rest, which the console has", async () => {
  game.items = [..."ABCDEFG"].map((name) => new Item(name, { update: () => Promise.reject(new Error("no")) }));
  console.error.mockClear();
  await migrateWorld();
  expect(notices.error.mock.calls[0][0]).toContain("A (no); B (no); C (no); D (no); E (no); and 2 more");
  expect(console.error).toHaveBeenCalledTimes(7);
});

test("the bar fills evenly, and goes when the pass ends", async () => {
  game.items = [..."ABCD"].map((name) => new Item(name));
  await migrateWorld();
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
  expect(notices.remove).toHaveBeenCalledOnce();
});

test("a GM who stops being the active one writes nothing more, though the other leaves again", async () => {
  const passing = (isActiveGM) => ({ toObject: () => ((game.user.isActiveGM = isActiveGM), { mark: 1 }) });
  game.items = [new Item("A"), new Item("B", passing(false)), new Item("C"), new Item("D")];
  notices.info = () => ({ update: ({ pct }) => (game.user.isActiveGM ||= pct > 0.5) });
  expect(await migrateWorld()).toBe("interrupted");
  expect([game.items.map(({ mark }) => mark), format]).toEqual([[1, 0, 0, 0], 1]);
});

test.each([
  ["is new if it is empty", 0, [2]],
  ["is of the first format otherwise", 1, [1, 2]],
])("a world with no format %s", async (_name, size, recorded) => {
  format = 0;
  for (const collection of [game.actors, game.items, game.messages]) collection.size = size;
  const set = vi.spyOn(game.settings, "set");
  await migrateWorld();
  expect(set.mock.calls.map(([, , value]) => value)).toEqual(recorded);
});
