import { expect, test } from "vitest";
import { Catalogue, PAGE_ROWS } from "../../../module/apps/browser/catalogue.ts";
import { ALL_SIZES, entryOf } from "../../../module/apps/browser/entry.ts";
import { spellingsIn } from "../../../module/compendia/languages.ts";

const spellings = spellingsIn([{ "ULTENOR.Name.lanca": "Lança" }, { "ULTENOR.Name.lanca": "Spear" }]);
const entry = (name, type, system, collection = "a") =>
  entryOf(
    { uuid: name, name, type, system },
    { collection, documentName: "Item" },
    { spellings, stockName: () => "Spear" },
  );
const catalogueOf = (entries) => new Catalogue(entries, "en", (column, each) => String(each[column]));

const catalogue = catalogueOf([
  entry("Lança", "weapon", { slug: "lanca", damage: 6, type: "piercing", potencia: 1, size: "large" }),
  entry("Pique", "weapon", { slug: "lanca", damage: 10, type: "piercing", potencia: 0, size: "large" }, "b"),
  entry("Água-viva", "creature", { size: "grande" }),
  entry("Cota de malha", "armour", { locations: { head: { rd: 0 }, torso: { rd: 4 } } }),
  entry("Bola de fogo", "spell", { does: "damage", type: "fire" }),
  entry("Cura", "spell", { does: "heal", type: "fire" }),
  entry("Estranho", "module.thing", undefined),
]);
const names = (query) => catalogue.search(query).rows.map(({ name }) => name);

test.each([
  [{ text: "LANCA" }, ["Spear"]],
  [{ text: "spéar" }, ["Spear"]],
  [{ text: " viva  agua" }, ["Água-viva"]],
  [{ text: "(malha" }, ["Cota de malha"]],
  [{ choices: { type: "weapon" } }, ["Pique", "Spear"]],
  [{ choices: { type: "weapon", pack: "b" } }, ["Pique"]],
  [{ choices: { damageType: "fire" } }, ["Bola de fogo"]],
  [{ choices: { size: String(ALL_SIZES.indexOf("Size.grande")) } }, ["Água-viva"]],
  [{ ranges: { damage: { min: 6, max: 9 } } }, ["Spear"]],
  [{ ranges: { potencia: { min: null, max: 0 } } }, ["Pique"]],
  [{ ranges: { rd: { min: 4, max: null } } }, ["Cota de malha"]],
  [{ text: "cota", choices: { type: "weapon" } }, []],
])("%j finds %j", (query, found) => {
  expect(names(query)).toEqual(found);
});

test("figures sort as numbers, and what lacks one comes last in both directions", () => {
  expect(names({ sort: "damage" }).slice(0, 3)).toEqual(["Spear", "Pique", "Água-viva"]);
  expect(names({ sort: "damage", descending: true }).slice(0, 3)).toEqual(["Pique", "Spear", "Água-viva"]);
  expect(names({ descending: true })).toEqual(names({}).toReversed());
  expect(names({ sort: "type" }).slice(0, 2)).toEqual(["Cota de malha", "Água-viva"]);
});

test("a search gives one page, and a page past the end is the last", () => {
  const many = catalogueOf(Array.from({ length: PAGE_ROWS + 3 }, (_, index) => entry(`Item ${index}`, "gear", {})));
  expect(many.search({}).rows).toHaveLength(PAGE_ROWS);
  const { rows, ...counts } = many.search({ page: 9 });
  expect(counts).toEqual({ total: PAGE_ROWS + 3, page: 1, pages: 2 });
  expect(rows[0].name).toBe(`Item ${PAGE_ROWS}`);
});

test("one entry is added, replaced or removed in every order, and the same entry again is no change", () => {
  const weapon = (name, damage) => entry(name, "weapon", { damage });
  const shelf = catalogueOf([weapon("Adaga", 2), weapon("Clava", 4)]);
  const orders = () =>
    ["name", "damage"].map((sort) =>
      shelf
        .search({ sort })
        .rows.map(({ name }) => name[0])
        .join(""),
    );
  expect(orders()).toEqual(["AC", "AC"]);
  expect([shelf.put("Adaga", weapon("Adaga", 2)), shelf.put("Besta", undefined)]).toEqual([false, false]);
  expect([shelf.put("Besta", weapon("Besta", 1)), orders()]).toEqual([true, ["ABC", "BAC"]]);
  expect([shelf.put("Adaga", weapon("Adaga", 9)), orders()]).toEqual([true, ["ABC", "BCA"]]);
  expect([shelf.put("Clava", undefined), orders()]).toEqual([true, ["AB", "BA"]]);
});
