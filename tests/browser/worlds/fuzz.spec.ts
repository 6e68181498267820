import fc from "fast-check";
import { SEATS } from "../../../sandbox/shared/seats.ts";
import { textOf } from "../../unit/fuzz/text.ts";
import { BOARD } from "../support/canvas.ts";
import { UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { openSaved, readSaved, savedWorlds } from "./saved.ts";

// Any page error fails a test, so each of these also shows that nothing is thrown.

const JUNK = [null, "", "junk", -1, 0.5, 7, 1e9, true, [], {}, [null], [[9, 9]], { packed: [[99, 1]] }, undefined];

/** Each place in a value, as its holder and its key. */
const placesIn = (node) =>
  typeof node === "object" && node !== null
    ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])])
    : [];

test("damaged cards of every kind are drawn or called unreadable, and harm no actor", async ({ table }) => {
  test.slow();
  const file = savedWorlds().at(-1);
  const saved = openSaved(table, file);
  const kinds = new Map(saved.messages.filter(({ type }) => type === "card").map((card) => [card.system.kind, card]));
  const damage = fc.tuple(fc.constantFrom("intent", "input", "reasons", "tape"), fc.nat(), fc.constantFrom(...JUNK));
  const damages = fc.sample(damage, { seed: 1, numRuns: kinds.size * 4 });
  const damaged = damages.map(([part, place, junk], index) => {
    const { system, ...card } = structuredClone([...kinds.values()][index % kinds.size]);
    const places = placesIn(system[part]);
    // The data model lets only numbers onto a tape, and only objects among the reasons.
    if (part === "tape" || !places.length) system.tape.splice(place % 5, place % 2, place % 9);
    else {
      const [holder, key] = places[place % places.length];
      holder[key] = holder === system.reasons ? {} : junk;
    }
    const author = SEATS.player._id;
    return JSON.parse(JSON.stringify({ ...card, system, author, _id: `damaged${index}`.padEnd(16, "x") }));
  });
  const gm = await table.join("gm");
  const texts = await gm.evaluate(async (damaged) => {
    const cards = await ChatMessage.implementation.createDocuments(damaged, { keepId: true });
    const read = async (card) => `${card.system.kind}: ${(await card.renderHTML()).textContent.replace(/\s+/g, " ")}`;
    return Promise.all(cards.map(read));
  }, damaged);
  await table.settle();
  expect(texts).toHaveLength(damaged.length);
  expect.soft(texts.filter((text) => /NaN|undefined|\[object/.test(text))).toEqual([]);
  // They are read again as the world opens.
  await table.reload(gm);
  await table.settle();
  const { actors, scenes } = readSaved(file);
  expect(table.world.actors).toEqual(actors);
  expect(table.world.scenes.map(({ tokens }) => tokens)).toEqual(scenes.map(({ tokens }) => tokens));
});

test("any formula, inline roll or dropped data gives a result or a named refusal", async ({ table }) => {
  const gm = await table.join("gm");
  const pieces = ["2d6pal", "2d6pal", "2d6PAL", "3d6pal", "2d8pal", "pal", "kh", "d6", ..."0135690+-*() "];
  const ranks = [..."012345"].map((rank) => `2d6pal${rank}`);
  const formulas = [...ranks, ...fc.sample(textOf(pieces, 4), { seed: 1, numRuns: 600 })];
  const results = await gm.evaluate(async (formulas) => {
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    const results = [];
    for (const formula of formulas.filter((one) => one.trim())) {
      const source = foundry.utils.escapeHTML(formula);
      const inline = await enrichHTML(`[[${source}]] [[/r ${source}]]`);
      try {
        const roll = await new Roll(formula).evaluate();
        const copy = Roll.fromJSON(JSON.stringify(roll));
        results.push({
          formula,
          inline,
          total: roll.total,
          same: copy.total === roll.total && copy.formula === roll.formula,
        });
      } catch (error) {
        results.push({ formula, inline, refusal: `${error.name}: ${error.message}` });
      }
    }
    return results;
  }, formulas);
  const isSound = ({ formula, inline, total, same, refusal }) =>
    (formula.includes("NaN") || !inline.includes("NaN")) &&
    (refusal ? !/^(Type|Reference)Error/.test(refusal) : Number.isFinite(total) && same);
  expect(results.filter((result) => !isSound(result))).toEqual([]);
  expect(results.slice(0, ranks.length).filter(({ total }) => total >= 2)).toHaveLength(ranks.length);

  const parts = [...UUID.goblin().split("."), "Item", "Compendium", "ultenor", "hazards", "", "__proto__"];
  const uuid = fc.oneof(
    fc.array(fc.constantFrom(...parts), { maxLength: 5 }).map((steps) => steps.join(".")),
    fc.constantFrom(UUID.orc, "Scene.demoScene0000000", "Compendium.ultenor.hazards.Item.none", ...JUNK),
  );
  const drops = fc.sample(fc.record({ type: fc.constantFrom("Item", "Item", "Macro", 7), uuid }), {
    seed: 1,
    numRuns: 200,
  });
  await table.settle();
  const writes = table.writes.length;
  await gm.evaluate(
    async ([texts, board]) => {
      for (const text of texts) {
        for (const target of [board, "#hotbar [data-slot]"]) {
          const dataTransfer = new DataTransfer();
          dataTransfer.setData("text/plain", text);
          const place = { clientX: 600, clientY: 400, bubbles: true };
          document.querySelector(target).dispatchEvent(new DragEvent("drop", { dataTransfer, ...place }));
        }
      }
    },
    [["", "{", "null", "[]", ...drops.map((drop) => JSON.stringify(drop))], BOARD] as const,
  );
  await gm.evaluate(async (drops) => {
    for (const { uuid } of drops) await game.ultenor.useItem(String(uuid));
  }, drops);
  await table.settle();
  expect(table.writes).toHaveLength(writes);
});
