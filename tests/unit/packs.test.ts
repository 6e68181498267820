import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { STATUSES } from "../../module/rules/wounds/facts.ts";
import manifest from "../../system.json";
import { builtPacks, PACKS, uuid } from "./packs-built.ts";

const { built, packs } = builtPacks();

const documents = () =>
  Object.values(packs)
    .flat()
    .filter(({ system }) => system);
const withItems = () => documents().flatMap((document) => [document, ...(document.items ?? [])]);
const stock = (slug) => documents().find(({ system }) => system.slug === slug);
const owned = (actor, slug) => stock(actor).items.find(({ system }) => system.slug === slug).system;
const equipped = (actor) => stock(actor).items.flatMap(({ system }) => (system.equipped ? [system.slug] : []));

describe("the compiled packs", () => {
  test("hold every document", () => {
    const counts = Object.fromEntries(Object.entries(packs).map(([name, pack]) => [name, pack.length]));
    expect(counts).toEqual({
      armour: 15,
      combatants: 30,
      conditions: 63,
      duellists: 2,
      gear: 18,
      hazards: 12,
      skills: 34,
      spells: 17,
      traits: 28,
      weapons: 38,
      tables: 30,
      macros: 12,
      rules: 2,
    });
  });

  test("keep every id and link when rebuilt", () => {
    const lines = PACKS.flatMap((pack) =>
      packs[pack.name].flatMap((document) => [
        // A table, a macro or a journal has no slug, and its name may change.
        `${document.system?.slug ?? pack.name} ${uuid(pack, document)}`,
        ...(document.items ?? []).map(
          (item) => `${document.system.slug}/${item.system.slug} ${item._id} from ${item._stats.compendiumSource}`,
        ),
      ]),
    );
    // Not a snapshot, which a careless update would overwrite: worlds link to these, so lines are only ever added.
    expect(lines.sort()).toEqual(readFileSync("tests/unit/packs-ids.txt", "utf8").trim().split(/\r?\n/).sort());
  });

  test("link each owned item to the stock item of its slug", () => {
    const slugs = new Map(PACKS.flatMap((pack) => packs[pack.name].map((d) => [uuid(pack, d), d.system?.slug])));
    const items = packs.combatants.flatMap((actor) => actor.items);
    expect(items.map(({ _stats }) => slugs.get(_stats.compendiumSource))).toEqual(items.map((i) => i.system.slug));
  });

  test("are named in Portuguese, and stamped with the oldest build that we support", () => {
    expect(stock("espada-longa").name).toBe("Espada Longa");
    for (const { name, system, _stats } of withItems()) {
      expect(system.stockName).toBe(name);
      expect(system.description ?? system.notes).toBe("");
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
  });
});

describe("the combatants", () => {
  test("fit the worked example of the tavern brawl", () => {
    expect(stock("anphar").system).toMatchObject({ size: "pequeno", attributes: { agilidade: 8, forca: 6 } });
    expect(stock("anfalor").system).toMatchObject({ size: "medio", attributes: { agilidade: 8, forca: 9 } });
    expect(equipped("anphar")).toEqual(["couro"]);
    expect(equipped("anfalor")).toEqual(["cota-de-malha", "espada-longa"]);
    expect(owned("anphar", "couro").locations).toMatchObject({ leftArm: { rd: 2 }, head: { rd: 0 } });
    expect(owned("anfalor", "cota-de-malha").locations.torso).toEqual({ rd: 5, durability: 10 });
    for (const actor of ["anphar", "anfalor"]) expect(owned(actor, "luta-corporal").rank).toBe(0);
    const items = ["anphar", "anfalor"].flatMap((actor) => stock(actor).items);
    expect(items.flatMap(({ system }) => system.modifiers ?? [])).toEqual([]);
  });

  test("change their own copy of an item, and not the stock one", () => {
    expect(owned("anfalor", "espada-longa")).toEqual({ ...stock("espada-longa").system, equipped: true });
    expect(stock("espada-longa").system).toMatchObject({ damage: 6, type: "slashing", hands: 1, equipped: false });
    expect(owned("anfalor", "combate-armado-corte").rank).toBe(2);
    expect(owned("orc", "combate-armado-corte").rank).toBe(0);
  });

  test.each([
    ["anphar", "ask", true],
    ["anfalor", "ask", true],
    ["orc", "best", false],
    ["goblin", "never", false],
  ])("%s has its defence, its token and the skill of each weapon", (slug, defence, actorLink) => {
    const { system, prototypeToken, img, items } = stock(slug);
    expect(system.defence).toBe(defence);
    expect(prototypeToken).toMatchObject({ actorLink, texture: { src: img } });
    const weapons = items.filter(({ type }) => type === "weapon");
    expect(weapons).not.toEqual([]);
    for (const weapon of weapons) expect(owned(slug, weapon.system.skill).attribute).toBe("agilidade");
  });
});

test("the duellists have the example's figures", () => {
  const weapons = (slug) =>
    stock(slug).system.weapons.map((one) => [one.state, one.initiative, one.attack, one.parry, one.dice, one.bonus]);
  expect(stock("alrik")).toMatchObject({ system: { protection: 3 }, prototypeToken: { actorLink: true } });
  expect(weapons("alrik")).toEqual([
    ["held", 6, 11, 7, 1, 4],
    ["stowed", 5, 8, 6, 1, 1],
  ]);
  expect(stock("ork")).toMatchObject({
    system: { pv: { value: 20, max: 20 }, protection: 2, constitution: 9, speed: 8, rm: 1, endurance: null },
    prototypeToken: { actorLink: false },
  });
  expect(weapons("ork")).toEqual([["held", 5, 10, 8, 1, 1]]);
});

test("every picture exists, with a width and a height", () => {
  const types = [...Object.keys(manifest.documentTypes.Actor), ...Object.keys(manifest.documentTypes.Item), "unarmed"];
  const paths = [
    ...withItems().map(({ img }) => img.replace(/^systems\/ultenor\//, "")),
    ...types.map((type) => `assets/types/${type}.svg`),
    ...STATUSES.map((status) => `assets/statuses/${status}.svg`),
  ];
  expect(paths.filter((path) => !existsSync(join(built, path)))).toEqual([]);
  for (const path of paths) {
    expect(readFileSync(join(built, path), "utf8")).toMatch(/^<svg [^>]*width="512" height="512"[^]*<path /);
  }
});
