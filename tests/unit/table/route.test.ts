import { expect, test } from "vitest";
import { followRoute } from "../../../module/rules/table/route.ts";
import { DEFAULT_TABLE_RULES } from "../../../module/rules/table/types.ts";
import { Walls } from "../../../module/rules/table/walls.ts";

const at = (x, y) => ({ x, y });
const ENEMY = { x: 20, y: 0, diameter: 2.5, enemy: true };

function route(waypoints, { walls = [], others = [], fighting = true } = {}) {
  const filed = new Walls(walls.map(([a, b]) => ({ a, b })));
  const table = { moveWalls: filed, sightWalls: filed, rules: DEFAULT_TABLE_RULES, others };
  const mover = { x: 0, y: 0, diameter: 2.5, facing: 270 };
  return followRoute({ ...table, mover, waypoints, fighting, taxa: 15, vision: { angle: 180, range: 60 } });
}

test("a bent path is counted whole, and a waypoint on a straight line is no bend", () => {
  expect(route([at(0, 5), at(12, 5)])).toMatchObject({ cm: 17, points: [at(0, 5), at(12, 5)] });
  expect(route([at(4, 0), at(12, 0)])).toMatchObject({ cm: 12, points: [at(12, 0)] });
});

test("a wall stops a move with the base's edge against it, and the legs after it are lost", () => {
  const { cm, walled, points } = route([at(10, 0), at(10, 10)], { walls: [[at(5, -3), at(5, 3)]] });
  expect(cm).toBeCloseTo(3.75);
  expect([walled, points.length]).toEqual([true, 1]);
});

test("only a straight drop on an enemy, in a fight, is a charge; any drop on one ends against it", () => {
  const others = [ENEMY];
  const straight = route([at(20, 0)], { others });
  expect(straight).toMatchObject({ charge: { legal: true }, against: { enemy: 0, facing: expect.closeTo(270) } });
  expect(straight.cm).toBeCloseTo(17.5);
  expect(route([at(20, 0)], { others, fighting: false })).toMatchObject({ charge: null, against: { enemy: 0 } });
  const bent = route([at(20, 15), at(20, 0)], { others });
  expect(bent).toMatchObject({ charge: null, against: { enemy: 0, facing: expect.closeTo(180) } });
  expect(bent.cm).toBeCloseTo(25 + 12.5);
});
