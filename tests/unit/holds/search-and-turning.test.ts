import { expect, test } from "vitest";
import { passed } from "../../../module/rules/dice/test.ts";
import { search } from "../../../module/rules/hiding/search.ts";
import { totalOf } from "../../../module/rules/parts.ts";
import { Walls } from "../../../module/rules/table/walls.ts";
import { flights, turn, turningDifficulty } from "../../../module/rules/undead/turning.ts";
import { played } from "../attack-fixtures.ts";

test("one search finds each hider whose roll it beats as a difficulty", () => {
  const roller = { rank: 0, parts: [{ reason: "percepcao", amount: 6 }] };
  const hiders = [{ roll: 7 }, { roll: 8 }, { roll: 9 }];
  expect(played(search({ roller, hiders }), [4, 4]).found).toEqual([true, true, false]);
});

test("the difficulty is the cleric's Intelecto less the undead's level, and at least 0", () => {
  expect([0, 2, 6, 9].map((level) => totalOf(turningDifficulty(6, level)))).toEqual([6, 4, 0, 0]);
});

test("each undead tests its own Coragem", () => {
  const undead = [1, 4].map((level) => ({ level, coragem: [{ reason: "coragem", amount: 2 }] }));
  const results = played(turn({ intelecto: 6, undead }), [4, 4, 3, 3]);
  expect(results.map((result) => [result.needed.total, passed(result)])).toEqual([
    [9, false],
    [6, true],
  ]);
});

const base = (x, y = 0) => ({ x, y, diameter: 2 });
const fled = (runners, { others = [], walls = [] } = {}) =>
  flights(
    base(0),
    runners.map((at) => ({ base: at, taxa: 15 })),
    { others, walls: new Walls(walls), tolerance: 0.1 },
  ).map(({ end }) => [end.x, end.y].map((cm) => Math.round(cm * 100) / 100 + 0));

test("the routed run their Taxa straight away, and the farther makes room for the nearer", () => {
  expect(fled([base(2), base(4)])).toEqual([
    [19, 0],
    [17, 0],
  ]);
  expect(fled([base(0, -2)])).toEqual([[0, -17]]);
});

test("a wall, a base or another runner stops them", () => {
  const walls = [{ a: { x: 10, y: -5 }, b: { x: 10, y: 5 } }];
  expect(fled([base(2), base(4)], { walls })).toEqual([
    [9, 0],
    [7, 0],
  ]);
  expect(fled([base(2)], { others: [base(8)] })).toEqual([[6, 0]]);
});
