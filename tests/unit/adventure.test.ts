import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { point, segment } from "@flatten-js/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { actorId, HEROES } from "../../module/compendia/adventure-ids.ts";
import { adventureDocument } from "../../tools/build/adventure.ts";
import { imagePath, uuidOf } from "../../tools/build/packs-documents.ts";
import { readEntries } from "../../tools/build/packs-sources.ts";

const entries = await readEntries("packs");
const adventure = await adventureDocument(entries);
const { actors, scenes, journal } = adventure;
const found = (data, pattern) => [...JSON.stringify(data).matchAll(pattern)].map(([, match]) => match);
const linksIn = (data) => found(data, /@UUID\[([^\]]+)\]/g);

test("its ids never change, since worlds store them", () => {
  expect([adventure, ...scenes, ...journal, actors[0], scenes[0].tokens[0]].map(({ _id }) => _id))
    .toMatchInlineSnapshot(`
    [
      "vDcGOjKPtvEl7RaR",
      "D1fzjBLvjc5BZ5ZD",
      "O6Fm7nNla2xz4QRU",
      "YyBlp34Ijd4LfHiu",
      "Mny1bkIVRyvlGo9E",
      "OZz5GnmgmMsPaj4a",
      "IBeGmPtcUcecJkhP",
    ]
  `);
});

test("every link and image resolves, and both guides link to the same things", () => {
  const uuids = [...actors.map(({ _id }) => `Actor.${_id}`), ...[...entries.values()].map(uuidOf)];
  expect(linksIn(journal[0]).length).toBeGreaterThan(10);
  expect(linksIn(journal[1])).toEqual(linksIn(journal[0]));
  expect(linksIn(adventure).filter((uuid) => !uuids.includes(uuid))).toEqual([]);
  expect(JSON.stringify(journal)).not.toContain("{{");

  const drawnByTheBuild = [...entries.values()].map(imagePath);
  const images = found(adventure, /"(?:img|src)":"systems\/ultenor\/([^"]+)"/g);
  expect(images).toHaveLength(found(adventure, /"(img|src)":/g).length);
  expect(images.filter((path) => !existsSync(path) && !drawnByTheBuild.includes(path))).toEqual([]);
});

test("nothing inside it has a key, or is stamped for a Foundry newer than the oldest supported", () => {
  expect(JSON.stringify(adventure)).not.toContain('"_key"');
  const { minimum } = JSON.parse(readFileSync("system.json", "utf8")).compatibility;
  expect(new Set(found(adventure, /"coreVersion":"([^"]+)"/g))).toEqual(new Set([minimum]));
  for (const document of [...actors, ...scenes, ...journal]) expect(document._stats.coreVersion).toBe(minimum);
});

test("its scenes have only what v13 saves, so v14 never takes one for migrated", () => {
  expect(JSON.stringify(scenes)).not.toMatch(/"(levels|initialLevel|level)":/);
});

describe.each(scenes)("$name", ({ width, height, grid, background, tokens, walls }) => {
  const bases = tokens.map(({ name, x, y, width }) => {
    const radius = (width * grid.size) / 2;
    return { name, radius, centre: point(x + radius, y + radius) };
  });

  test("its map is drawn to its scale", () => {
    const cm = (pixels) => (pixels * grid.distance) / grid.size;
    const svg = readFileSync(background.src.replace("systems/ultenor/", ""), "utf8");
    expect(svg).toContain(`width="${width}" height="${height}" viewBox="0 0 ${cm(width)} ${cm(height)}"`);
    expect(grid).toMatchObject({ type: 0, units: "cm" });
  });

  test("every token has its actor, every hero a token, and no id is repeated", () => {
    const placed = tokens.map((token) => token.actorId);
    expect(actors.map(({ _id }) => _id)).toEqual(expect.arrayContaining(placed));
    expect(placed).toEqual(expect.arrayContaining(HEROES.map(actorId)));
    expect(new Set([...tokens, ...walls].map(({ _id }) => _id)).size).toBe(tokens.length + walls.length);
  });

  test("no base stands in a wall, on another base or off the map", () => {
    expect(walls.length).toBeGreaterThan(10);
    for (const base of bases) {
      const { name, centre, radius } = base;
      const room = [
        ...walls.map(({ c }) => centre.distanceTo(segment(...c))[0]),
        ...bases.filter((other) => other !== base).map((other) => centre.distanceTo(other.centre)[0] - other.radius),
        ...[centre.x, centre.y, width - centre.x, height - centre.y],
      ];
      expect(Math.min(...room), name).toBeGreaterThanOrEqual(radius);
    }
  });
});

test("each wolf has a clear charge at a hero, as the guide asks", () => {
  const { tokens, walls, grid } = scenes[1];
  const radius = ({ width }) => (width * grid.size) / 2;
  const centre = (token) => point(token.x + radius(token), token.y + radius(token));
  const heroes = tokens.filter((token) => HEROES.map(actorId).includes(token.actorId));
  const wolves = tokens.filter((token) => token.actorId === actorId("lobo"));
  const isClear = (wolf, hero) =>
    walls.every(({ c }) => segment(centre(wolf), centre(hero)).distanceTo(segment(...c))[0] > radius(wolf));
  expect(wolves.map((wolf) => heroes.some((hero) => isClear(wolf, hero)))).toEqual([true, true]);
});

test.each([
  ["tavern.yml", "actor: taverneiro", "actor: bardo", 'tavern.yml: no actor has the slug "bardo"'],
  ["tavern.yml", "  cover:", "  hedge:", 'tavern.yml: walls has no kind "hedge"'],
  ["forest.yml", "43,21 45,32", "43,21 45", 'forest.yml: the wall "43,21 45" must be like'],
  ["guide.en.yml", "{{ogro|", "{{troll-x|", 'guide.en.yml: a page links to "troll-x"'],
])("a mistake in %s stops the build, with its cause", async (file, right, wrong, message) => {
  const root = mkdtempSync(join(tmpdir(), "ultenor-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("adventure", root, { recursive: true });
  writeFileSync(join(root, file), readFileSync(join(root, file), "utf8").replace(right, wrong));
  await expect(adventureDocument(entries, root)).rejects.toThrow(message);
});
