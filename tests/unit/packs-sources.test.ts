import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { expand } from "../../tools/build/packs-documents.ts";
import { readEntries } from "../../tools/build/packs-sources.ts";

const WEAPONS = "weapons/weapon.yml";
const CREATURES = "combatants/creature.yml";
const GOOD = {
  "skills/skill.yml": "desvio: { icon: dodging }",
  "armour/armour.yml": "couro: { icon: leather-armor, locations: { torso: { rd: 2 }, head: { rd: 1 } } }",
};

async function documentsOf(files) {
  const root = await mkdtemp(join(tmpdir(), "ultenor-test-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, yaml] of Object.entries({ ...GOOD, ...files })) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), yaml);
  }
  const entries = await readEntries(root);
  return Object.fromEntries([...entries].map(([slug, entry]) => [slug, expand(entry, entries)]));
}

const dagger = (fields) => `adaga: { icon: plain-dagger, ${fields} }`;
const orc = (fields) => `orc: { icon: orc-head, ${fields} }`;

test("an override changes one nested field and keeps the rest", async () => {
  const built = await documentsOf({
    [CREATURES]: orc("items: { couro: { locations: { torso: { durability: 4 } } } }"),
  });
  expect(built.orc.items[0].system.locations).toMatchObject({
    torso: { rd: 2, durability: 4 },
    head: { rd: 1, durability: 10 },
  });
});

test.each([
  [WEAPONS, dagger("dammage: 3"), 'adaga has no field "dammage"'],
  [WEAPONS, dagger("durability: { vale: 3 }"), 'adaga.durability has no field "vale"'],
  [WEAPONS, dagger("durability: 3"), "adaga.durability must be a map of fields, not 3"],
  [WEAPONS, dagger("type: sonic"), "adaga.type must be one of slashing, piercing"],
  [WEAPONS, dagger("damage: lots"), 'adaga.damage must be a number, not "lots"'],
  [WEAPONS, dagger("damage: 2.5"), "adaga.damage must be a whole number"],
  [WEAPONS, dagger("damage: null"), "adaga.damage must be a number, not null"],
  [WEAPONS, dagger("hands: 3"), "adaga.hands must be a whole number from 0 to 2, not 3"],
  [WEAPONS, dagger("skill: couro"), 'adaga.skill is "couro", but no skill has that slug'],
  [WEAPONS, dagger("ammunition: desvio"), 'adaga.ammunition is "desvio", but no gear has that slug'],
  [WEAPONS, dagger("coating: couro"), 'adaga.coating is "couro", but no poison or disease has that slug'],
  ["weapons/nowhere/weapon.yml", dagger("damage: 3"), "adaga needs ULTENOR.Folder.nowhere in lang/en"],
  [WEAPONS, dagger("description: Sharp"), "adaga.description can't be set here"],
  [WEAPONS, dagger("items: {}"), 'adaga has no field "items"'],
  [WEAPONS, "adaga: { icon: no-such-icon }", 'adaga.icon must name an icon of game-icons.net, not "no-such-icon"'],
  [WEAPONS, "Adaga: { icon: plain-dagger }", 'the slug "Adaga" must be like'],
  [WEAPONS, "nameless: { icon: plain-dagger }", "nameless needs ULTENOR.Name.nameless in lang/en"],
  [WEAPONS, "desvio: { icon: dodging }", 'the slug "desvio" is already used in'],
  [WEAPONS, `${dagger("damage: 3")}\n${dagger("damage: 4")}`, "Map keys must be unique at line 2"],
  [WEAPONS, "adaga:", "adaga must be a map of fields"],
  [WEAPONS, "- adaga", "it must be a map from slugs to entries"],
  ["weapons/creature.yml", orc(""), "its name must be one of skill.yml, weapon.yml"],
  ["songs/skill.yml", "{}", "its folder is not one of the packs in system.json"],
  ["traits/trait.yml", "sheny: { icon: fist, modifiers: [{ target: luck }] }", "sheny.modifiers[0].target must be one"],
  [CREATURES, orc("items: { bazuca: }"), 'orc.items lists "bazuca", but no item has that slug'],
  [CREATURES, orc("items: [desvio]"), "orc.items must be a map from slugs to fields"],
  [CREATURES, orc("items: { desvio: { rank: 6 } }"), "orc.items.desvio.rank must be a whole number from 0 to 5"],
  [CREATURES, orc("linked: 1"), "orc.linked must be true or false, not 1"],
  [CREATURES, orc("colour: red"), "orc.colour must be like"],
])("%s with `%s` fails, naming the file and the cause", async (file, yaml, cause) => {
  await expect(documentsOf({ [file]: yaml })).rejects.toThrow(`${file}: ${cause}`);
});
