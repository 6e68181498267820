import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { flawOf } from "../../module/rules/hazards/hazard.ts";
import { TEMPLATE_KINDS } from "../../module/rules/table/template-kinds.ts";
import { ATTRIBUTES, DAMAGE_TYPES, SIZES } from "../../module/rules/terms.ts";
import { loadSchemas } from "../../tools/build/packs-schemas.ts";
import { readLanguage } from "../../tools/build/system.ts";
import { builtPacks, PACKS, uuid } from "./packs-built.ts";

const { built, packs, folders } = builtPacks();
const schemas = await loadSchemas();
const [en, pt] = await Promise.all(["en", "pt-BR"].map(readLanguage));

const documents = () => Object.values(packs).flat();
const ofType = (wanted, from = documents()) => from.filter(({ type }) => type === wanted).map(({ system }) => system);
const kinds = (values) => [...new Set(values)].sort();
const folderOf = (pack, { folder }) => folders[pack].find(({ _id }) => _id === folder);
const outside = (pack, name) => packs[pack].filter((document) => folderOf(pack, document).name !== name);

describe("between them", () => {
  test("25 weapons that aren't a creature's own use every field of a weapon", () => {
    const weapons = ofType("weapon", outside("weapons", "Armas Naturais"));
    expect(weapons.length).toBeGreaterThanOrEqual(25);
    const unused = (field, path, values) =>
      field.kind === "schema"
        ? Object.entries(field.fields).flatMap(([name, child]) =>
            unused(
              child,
              [...path, name],
              values.map((value) => value[name]),
            ),
          )
        : values.every((value) => value === field.options.initial)
          ? [path.join(".")]
          : [];
    const held = packs.combatants.flatMap(({ items }) => ofType("weapon", items));
    expect(unused(schemas.get("weapon"), [], [...ofType("weapon"), ...held])).toEqual(["description"]);
    expect(kinds(ofType("weapon").map(({ type }) => type))).toEqual(kinds(DAMAGE_TYPES));
  });

  test("12 armours and shields cover every location", () => {
    const armours = ofType("armour", outside("armour", "Armaduras Naturais"));
    expect(armours.length).toBeGreaterThanOrEqual(12);
    expect(armours.filter(({ block }) => block > 0)).toHaveLength(2);
    const covered = armours.flatMap(({ locations }) => Object.keys(locations).filter((at) => locations[at].rd > 0));
    expect(kinds(covered)).toHaveLength(6);
  });

  test("the spells use every template, damage type and effect", () => {
    const spells = ofType("spell");
    expect(kinds(spells.map(({ area }) => area.template))).toEqual(kinds(["none", ...TEMPLATE_KINDS]));
    expect(kinds(spells.filter(({ does }) => does === "damage").map(({ type }) => type))).toEqual(kinds(DAMAGE_TYPES));
    expect(kinds(spells.map(({ does }) => does))).toEqual(["damage", "healing", "none"]);
  });

  test("the traits are of every kind, and the skills use every attribute", () => {
    expect(kinds(ofType("trait").map(({ kind }) => kind))).toEqual(
      kinds(schemas.get("trait").fields.kind.options.choices),
    );
    expect(kinds(ofType("skill").map(({ attribute }) => attribute))).toEqual(kinds(ATTRIBUTES));
  });

  test("the creatures are of all nine sizes, and some are undead", () => {
    expect(kinds(ofType("creature").map(({ size }) => size))).toEqual(kinds(SIZES));
    expect(ofType("creature").filter(({ undead }) => undead !== null)).toHaveLength(3);
  });

  test("the five ready characters follow the five Caminhos", () => {
    const paths = (items) => ofType("trait", items).flatMap(({ kind, slug }) => (kind === "caminho" ? [slug] : []));
    const heroes = packs.combatants.filter((actor) => folderOf("combatants", actor).name === "Personagens Prontos");
    expect(heroes.map(({ items }) => paths(items).length)).toEqual([1, 1, 1, 1, 1]);
    expect(kinds(heroes.flatMap(({ items }) => paths(items)))).toEqual(kinds(paths(packs.traits)));
  });
});

test("six poisons and six diseases can run, and none has been caught yet", () => {
  for (const kind of ["poison", "disease"]) {
    expect(ofType(kind).map(({ hazard, exposure }) => [flawOf(hazard), exposure])).toEqual(Array(6).fill([null, null]));
  }
});

test("every combatant has a weapon, all that its weapons and spells call for, and hands for what it holds", () => {
  for (const { name, system, items } of packs.combatants) {
    const slugs = items.map((item) => item.system.slug);
    const wanted = items.flatMap((item) => [item.system.skill, item.system.ammunition]).filter(Boolean);
    expect(slugs, name).toEqual(expect.arrayContaining(wanted));
    expect(ofType("weapon", items), name).not.toEqual([]);
    const held = items.map((item) => item.system).filter(({ equipped }) => equipped);
    expect(
      held.reduce((sum, { hands, block }) => sum + (hands ?? Math.sign(block)), 0),
      name,
    ).toBeLessThanOrEqual(2);
    for (const { mana } of ofType("spell", items)) expect(mana, name).toBeLessThanOrEqual(system.attributes.intelecto);
  }
});

test("whatever has figures of ours says so, in both languages", () => {
  const types = ["skill", "weapon", "armour", "spell", "poison", "disease", "creature", "character"];
  const traits = ofType("trait").filter(({ modifiers }) => modifiers.length > 0);
  const keys = [...types.flatMap((type) => ofType(type)), ...traits].map(({ slug }) => `ULTENOR.Description.${slug}`);
  expect(keys.filter((key) => !en[key].includes("house") || !pt[key].includes("da casa"))).toEqual([]);
});

test("every link, folder and picture is there", () => {
  const uuids = PACKS.flatMap((pack) => packs[pack.name].map((document) => uuid(pack, document)));
  const text = JSON.stringify(documents());
  const links = text.match(/Compendium\.[\w.]+/g);
  expect(text.match(/@UUID/g).length).toBeGreaterThan(40);
  expect(links.filter((link) => !uuids.includes(link))).toEqual([]);
  expect(text).not.toMatch(/\{\{/);

  const pictures = kinds(text.match(/(?<=systems\/ultenor\/)[^"]+/g));
  expect(pictures.length).toBeGreaterThan(200);
  expect(pictures.filter((path) => !existsSync(join(built, path)))).toEqual([]);

  for (const { name } of PACKS.filter(({ name }) => folders[name].length > 0)) {
    expect(kinds(packs[name].map(({ folder }) => folder))).toEqual(kinds(folders[name].map(({ _id }) => _id)));
  }
});

describe("the tables", () => {
  const rows = (wanted) =>
    packs.tables
      .find(({ name }) => name === wanted)
      .results.map(({ range, description }) => `${range.join("-")} ${description}`);

  test("have one result for each roll", () => {
    for (const { name, formula, results } of packs.tables) {
      const dice = Number.parseInt(formula);
      const rolls = Array.from({ length: 5 * dice + 1 }, (_, index) => dice + index);
      const spread = ({ range: [low, high] }) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
      expect(results.flatMap(spread), name).toEqual(rolls);
    }
  });

  test("read as the rulebook's do", () => {
    expect(rows("Local de Acerto").slice(3)).toEqual(["4-4 Braço direito", "5-5 Torso", "6-6 Cabeça"]);
    expect(rows("Organ Struck").map((row) => row.slice(0, 3))).toEqual(["1-2", "3-4", "5-5", "6-6"]);
    expect(rows("Órgão Atingido")[2]).toBe("5-5 Muito Ferido: lesão no pâncreas e 2 níveis de Fadiga");
    expect(rows("Poison 1: Delivery")).toEqual(["1-2 Inhaled", "3-3 Injected", "4-4 By touch", "5-6 Through a wound"]);
    expect(rows("Disease 1: Symptoms").at(-1)).toBe("12-12 Cardiac arrest");
  });
});

test("the journal has the same pages and links in both languages", () => {
  // A table's link goes to its own language's copy.
  const shape = ({ pages }) => pages.map(({ text }) => text.content.match(/\.(Item|Actor)\.\w+|\.RollTable|<li>|<p>/g));
  expect(shape(packs.rules[0])).toEqual(shape(packs.rules[1]));
});

test("a macro calls nothing of ours but the public API", () => {
  const calls = packs.macros.flatMap(({ command }) => command.match(/game\.ultenor[\w.]*/g) ?? []);
  expect(kinds(calls)).toEqual(["game.ultenor.applyDamage", "game.ultenor.rules.chance", "game.ultenor.useItem"]);
});
