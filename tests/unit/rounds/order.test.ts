import fc from "fast-check";
import { expect, test } from "vitest";
import { playOrder, turnAfterAiming, turnBeside } from "../../../module/rules/rounds/order.ts";

/** "a" has aimed, "x" is skipped, "b" is both and "." neither. */
const placesOf = (text) => [...text].map((mark) => ({ aimed: "ab".includes(mark), skipped: "xb".includes(mark) }));

function walk(places, direction) {
  const turns = [];
  for (let turn = turnBeside(places, null, direction); turn !== null; turn = turnBeside(places, turn, direction)) {
    turns.push(turn);
  }
  return turns;
}

test("aimers act last, in initiative order", () => {
  expect(playOrder(placesOf("a..a."))).toEqual([1, 2, 4, 0, 3]);
  expect(walk(placesOf("ax.b.a"), 1)).toEqual([2, 4, 0, 5]);
});

test("a round in which nobody can act has no turn", () => {
  expect(turnBeside(placesOf("xxb"), 0, 1)).toBeNull();
  expect(turnBeside(placesOf("xxb"), null, -1)).toBeNull();
  expect(turnBeside([], null, 1)).toBeNull();
});

test.each([
  ["...", 0, 1],
  [".x.", 0, 2],
  ["...", 2, 2],
  ["a..", 2, 0],
  ["b.x", 1, 1],
  ["..a", 1, 1],
  ["a.a", 0, 0],
])("in %s, aiming on turn %i leads to turn %i", (text, turn, next) => {
  expect(turnAfterAiming(placesOf(text), turn)).toBe(next);
});

test("a round visits each who can act once, and going back retraces it", () => {
  fc.assert(
    fc.property(fc.array(fc.record({ aimed: fc.boolean(), skipped: fc.boolean() })), (places) => {
      const turns = walk(places, 1);
      expect(turns.toSorted((a, b) => a - b)).toEqual([...places.keys()].filter((index) => !places[index].skipped));
      expect(walk(places, -1)).toEqual(turns.toReversed());
    }),
    { seed: 28 },
  );
});
