import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LONGEST_STEP, STEP, stepAway } from "../../../module/rules/reactions/disengage.ts";
import { closesIn, isEngaged, placed } from "../../../module/rules/reactions/engagement.ts";
import { stepToWall, touchesWall } from "../../../module/rules/reactions/obstacle.ts";
import { circle } from "../../../module/rules/reactions/shift.ts";
import { along, gap, heading, overlaps } from "../../../module/rules/table/measure.ts";
import { distance, turn } from "../../../module/rules/table/plane.ts";
import { Walls } from "../../../module/rules/table/walls.ts";
import { anyBase, anyWall, at, base, HAIR, holds, OPEN, real, walls } from "../table/fixtures.ts";

const ME = base(0, 0);
const FOE = base(2, 0);
const ground = (others, among = OPEN) => ({ others, walls: among, contact: 0.1 });
const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });

describe("engagement", () => {
  test("needs contact, with no wall between", () => {
    expect(isEngaged(ME, FOE, ground([]))).toBe(true);
    expect(isEngaged(ME, base(2.1 + HAIR, 0), ground([]))).toBe(false);
    expect(isEngaged(ME, FOE, ground([], walls([1, -5, 1, 5])))).toBe(false);
  });

  test("closing in is judged by the nearest enemy", () => {
    const enemies = [base(6, 0), base(-30, 0)];
    expect(closesIn(ME, at(1, 0), enemies, 0.1)).toBe(true);
    expect(closesIn(ME, at(-10, 0), enemies, 0.1)).toBe(false);
    expect(closesIn(ME, at(-25, 0), enemies, 0.1)).toBe(true);
    expect(closesIn(ME, at(5, 0), [], 0.1)).toBe(false);
  });
});

describe("disengaging", () => {
  test("goes straight back 2.5 cm, and between two enemies' backs", () => {
    expect(stepAway(ME, [FOE], ground([FOE]))).toMatchObject({ end: near(-2.5, 0), cornered: false });
    const pair = [FOE, base(0, 2)];
    const { end, cornered } = stepAway(ME, pair, ground(pair));
    expect([cornered, heading(ME, end)]).toEqual([false, expect.closeTo(135)]);
    for (const enemy of pair) expect(gap(placed(ME, end), enemy)).toBeCloseTo(STEP);
  });

  test("veers round a friend, and doesn't step into another melee", () => {
    const [friend, other] = [base(-3.5, 0), base(-4.55, 0)];
    for (const [enemies, others] of [
      [[FOE], [FOE, friend]],
      [
        [FOE, other],
        [FOE, other],
      ],
    ]) {
      const { end, cornered } = stepAway(ME, enemies, ground(others));
      expect(cornered).toBe(false);
      expect(Math.abs(end.y)).toBeGreaterThan(0.2);
    }
  });

  test("is cornered by a wall, by enemies on both sides, and by the map's edge", () => {
    expect(stepAway(ME, [FOE], ground([FOE], walls([-2, -9, -2, 9])))).toMatchObject({
      end: near(-1, 0),
      cornered: true,
    });
    const stuck = { end: near(0, 0), cm: 0, cornered: true };
    expect(stepAway(ME, [FOE], ground([FOE], walls([-1, -9, -1, 9])))).toMatchObject(stuck);
    const flanks = [FOE, base(-2, 0)];
    expect(stepAway(ME, flanks, ground(flanks))).toMatchObject(stuck);
    expect(stepAway(ME, [FOE], ground([FOE]), ({ x }) => x >= 0)).toMatchObject(stuck);
  });

  test("never crosses a wall or a base, and unless cornered opens the whole gap", () => {
    const seen = new Set();
    const crowds = fc.array(anyBase(9), { maxLength: 4 });
    holds(
      fc.property(real(0, 360), crowds, fc.array(anyWall(8), { maxLength: 2 }), (degrees, crowd, segments) => {
        const enemy = placed(FOE, along(ME, degrees, 2));
        const around = ground([enemy, ...crowd.filter((other) => gap(ME, other) > 0)], new Walls(segments));
        fc.pre(isEngaged(ME, enemy, around));
        const { end, cm, cornered } = stepAway(ME, [enemy], around);
        seen.add(cornered);
        expect(distance(ME, end)).toBeCloseTo(cm);
        expect(cm).toBeLessThanOrEqual(cornered ? STEP : LONGEST_STEP);
        expect(around.walls.blocks(ME, end)).toBe(false);
        expect(around.others.some((other) => overlaps(placed(ME, end), other, 0.1))).toBe(false);
        if (!cornered) expect(gap(placed(ME, end), enemy)).toBeCloseTo(STEP);
      }),
    );
    expect(seen.size).toBe(2);
  });
});

describe("circling", () => {
  test("ends on the side that is aimed at, facing the enemy, and touches it all the way", () => {
    holds(
      fc.property(real(0, 360), real(0.5, 20), real(1, 8), (degrees, cm, diameter) => {
        const enemy = base(1 + diameter / 2, 0, diameter);
        const { points, facing, blocked } = circle(ME, enemy, along(enemy, degrees, cm), ground([enemy]));
        expect(blocked).toBeNull();
        expect(turn(heading(enemy, points.at(-1)), degrees)).toBeCloseTo(0);
        expect(turn(heading(points.at(-1), enemy), facing)).toBeCloseTo(0);
        for (const point of points) expect(distance(point, enemy)).toBeCloseTo(enemy.x);
      }),
    );
  });

  test("takes the long way round what blocks the short one", () => {
    const toward = at(4, 1);
    const short = circle(ME, FOE, toward, ground([FOE]));
    const long = circle(ME, FOE, toward, ground([FOE, base(1.5, 3.2)]));
    expect(long.blocked).toBeNull();
    expect(short.cm + long.cm).toBeCloseTo(4 * Math.PI);
  });

  test("says what blocks both ways", () => {
    expect(circle(ME, FOE, at(9, 0), ground([FOE, base(2, 2), base(2, -2)])).blocked).toBe("base");
    expect(circle(ME, FOE, at(9, 0), ground([FOE], walls([2, 1, 2, 9], [2, -1, 2, -9]))).blocked).toBe("wall");
  });

  test("may leave a wall that it touches", () => {
    expect(circle(ME, FOE, at(2, 9), ground([FOE], walls([-1, -9, -1, 9]))).blocked).toBeNull();
  });
});

describe("an obstacle", () => {
  const wallAt = (x) => walls([x, -9, x, 9]);

  test("is touched within the tolerance, at its side or its end", () => {
    expect(touchesWall(ME, ground([], wallAt(1.1)))).toBe(true);
    expect(touchesWall(ME, ground([], wallAt(1.1 + HAIR)))).toBe(false);
    expect(touchesWall(ME, ground([], walls([0, 1, 0, 9])))).toBe(true);
  });

  test("is reached in one step, or not at all", () => {
    expect(stepToWall(ME, ground([], wallAt(1)))).toEqual(at(0, 0));
    expect(stepToWall(ME, ground([], wallAt(3.5)))).toEqual(near(2.5, 0));
    expect(stepToWall(ME, ground([], wallAt(3.5 + HAIR)))).toBeNull();
  });

  test("behind a base gives way to the next nearest", () => {
    expect(stepToWall(ME, ground([FOE], wallAt(3)))).toBeNull();
    expect(stepToWall(ME, ground([FOE], walls([3, -9, 3, 9], [-3.2, -9, -3.2, 9])))).toEqual(near(-2.2, 0));
  });
});
