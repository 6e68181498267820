import { expect, test } from "vitest";
import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { along } from "../../../module/rules/table/measure.ts";
import { scatter } from "../../../module/rules/table/scatter.ts";
import { at } from "./fixtures.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const roll = (faces, reduction = 0, forced = false) => run(scatter(reduction, { forced }), scriptedDice(faces));
const drifted = (point, { heading, cm }) => along(point, heading, cm);

test("two faces of the six hit, and a hit rolls nothing more", () => {
  expect(FACES.filter((face) => roll([face, 1, 1, 1, 1, 1]).hit)).toEqual([5, 6]);
  expect(drifted(at(3, 4), roll([5]))).toEqual(at(3, 4));
});

test("an arrow drifts 2d6 less the reduction, never below 0", () => {
  expect([3, 9, 10].map((reduction) => roll([1, 1, 1, 1, 4, 5], reduction).cm)).toEqual([6, 0, 0]);
  expect(drifted(at(0, 0), roll([1, 2, 4, 1, 4, 5], 3))).toEqual(at(expect.closeTo(-6), expect.closeTo(0)));
});

test("a failed throw skips the die and drifts the whole 2d6", () => {
  expect(roll([6, 1, 1, 4, 5], 3, true)).toEqual({ hit: false, heading: 300, cm: 9 });
});

test("the 216 directions are evenly spaced", () => {
  const headings = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => roll([1, a, b, c, 1, 1]).heading)));
  expect(headings).toEqual(headings.map((_, index) => expect.closeTo((index * 5) / 3)));
});

test("each request says what its dice are for", () => {
  const rule = scatter(0);
  expect([rule.next(), rule.next([1]), rule.next([1, 1, 1])].map(({ value }) => value)).toMatchObject([
    { count: 1, purpose: "scatter" },
    { count: 3, purpose: "direction" },
    { count: 2, purpose: "drift" },
  ]);
});
