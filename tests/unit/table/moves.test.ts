import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { previewDrag } from "../../../module/rules/table/drag.ts";
import { along, overlaps } from "../../../module/rules/table/measure.ts";
import { charge, contactPoint, moveAllowances, moveCost, pushBack, settle } from "../../../module/rules/table/moves.ts";
import { distance } from "../../../module/rules/table/plane.ts";
import { DEFAULT_TABLE_RULES } from "../../../module/rules/table/types.ts";
import { anyBase, anyPoint, at, base, HAIR, holds, many, OPEN, VISION, walls } from "./fixtures.ts";

const mover = base(0, 0);
const near = (x, y) => at(expect.closeTo(x, 6), expect.closeTo(y, 6));
const table = { mover, taxa: 15, vision: VISION, moveWalls: OPEN, sightWalls: OPEN, rules: DEFAULT_TABLE_RULES };

describe("a move", () => {
  test("is 5 cm shorter each time in a round", () => {
    expect(moveAllowances({ taxa: 15, movesMade: 0 })).toEqual([15, 10, 5]);
    expect(moveAllowances({ taxa: 12, movesMade: 1 })).toEqual([7, 2]);
    expect(moveAllowances({ taxa: 15, movesMade: 4 })).toEqual([]);
  });

  test.each([
    [0, 0, { actions: 0, allowed: 0, left: 0 }],
    [15, 0, { actions: 1, allowed: 15, left: 0 }],
    [16, 0, { actions: 2, allowed: 25, left: 9 }],
    [30, 0, { actions: 3, allowed: 30, left: 0 }],
    [30 + HAIR, 0, null],
    [11, 1, { actions: 2, allowed: 15, left: 4 }],
    [1, 3, null],
  ])("of %d cm after %d others costs %j", (cm, movesMade, cost) => {
    expect(moveCost(cm, { taxa: 15, movesMade })).toEqual(cost);
  });
});

describe("contact", () => {
  const enemy = base(0, 13, 8);

  test("is made on the straight line, facing the enemy", () => {
    expect(contactPoint(mover, enemy)).toEqual({ ...near(0, 8), facing: 0 });
    expect(contactPoint(base(3, 0), enemy, at(3, 13))).toEqual({ ...near(3, 9), facing: expect.closeTo(36.87) });
  });

  test("grazes when the line would miss, and backs out of an overlap", () => {
    expect(distance(mover, contactPoint(mover, enemy, at(50, 0)))).toBeCloseTo(12, 9);
    expect(contactPoint(base(0, 11), enemy)).toMatchObject(near(0, 8));
    expect(contactPoint(base(0, 13, 2, { facing: 90 }), enemy)).toMatchObject(near(5, 13));
  });

  test("is always exact", () => {
    holds(
      fc.property(anyBase(9), anyBase(9), anyPoint(9), (a, b, toward) => {
        expect(distance(contactPoint(a, b, toward), b)).toBeCloseTo((a.diameter + b.diameter) / 2, 9);
      }),
    );
  });
});

describe("a charge", () => {
  const enemy = base(0, 32);
  const attempt = (more) => charge({ ...table, enemy, others: [mover, enemy], ...more });

  test("covers up to twice the Taxa", () => {
    expect(attempt({})).toEqual({ legal: true, reason: null, distance: 30, reach: 30, end: near(0, 30), facing: 0 });
  });

  test.each([
    ["alreadyInContact", { enemy: base(0, 2.1) }],
    ["tooFar", { enemy: base(0, 32 + HAIR) }],
    ["notSeen", { enemy: base(0, -10) }],
    ["notSeen", { sightWalls: walls([-9, 5, 9, 5]) }],
    ["wall", { moveWalls: walls([1 - HAIR, 5, 9, 5]) }],
    ["wall", { moveWalls: walls([-9, 31, 9, 31]) }],
    ["base", { others: [base(1.9 - HAIR, 10)] }],
    ["height", { enemy: base(0, 10, 2, { elevation: 12 }) }],
  ])("is refused as %s: %#", (reason, more) => {
    expect(attempt(more)).toMatchObject({ legal: false, reason });
  });

  test("may brush a wall or a base, pass under a flyer and leave a base that it overlaps", () => {
    const others = [base(1.9, 10), base(0, 15, 2, { elevation: 5 }), base(0, -1)];
    expect(attempt({ others, moveWalls: walls([1, 5, 9, 5]) }).legal).toBe(true);
  });
});

describe("settling", () => {
  test("leaves a free destination alone", () => {
    expect(settle(mover, at(0, 8.1), [base(0, 10), base(0, 8, 2, { elevation: 3 })], 0.1)).toEqual(at(0, 8.1));
  });

  test("goes to the nearest rim or nook, and on a tie to the mover's side", () => {
    expect(settle(mover, at(0, 11), [base(0, 10)], 0.1)).toEqual(near(0, 12));
    expect(settle(mover, at(0, 10), [base(0, 10)], 0.1)).toEqual(near(0, 8));
    expect(settle(mover, at(0, 10), [base(-1, 10), base(1, 10)], 0.1)).toEqual(near(0, 10 - Math.sqrt(3)));
  });

  test("doesn't cross a wall, and stays put when walls leave no room", () => {
    const pair = [base(-1, 10), base(1, 10)];
    expect(settle(mover, at(0, 10.5), pair, 0.1, walls([-9, 11, 9, 11]))).toEqual(near(0, 10 - Math.sqrt(3)));
    const cell = walls([-1, 9, 1, 9], [1, 9, 1, 11], [1, 11, -1, 11], [-1, 11, -1, 9]);
    expect(settle(mover, at(0, 10), [base(0, 10)], 0.1, cell)).toEqual(at(0, 0));
  });

  test("finds a free spot in any crowd, with none nearer", () => {
    holds(
      fc.property(anyBase(30), anyPoint(6), many(anyBase(10), 14), (model, destination, crowd) => {
        const isFree = (spot) => !crowd.some((other) => overlaps({ ...model, ...spot }, other, 0));
        const spot = settle(model, destination, crowd, 0);
        expect(isFree(spot)).toBe(true);
        const cm = distance(spot, destination) - HAIR;
        const nearer = Array.from({ length: 360 }, (_, n) => along(destination, n, (cm * (1 + (n % 3))) / 3));
        expect(cm > 0 && nearer.some(isFree)).toBe(false);
      }),
      100,
    );
  });
});

describe("a push", () => {
  test.each([
    [[], OPEN, 10, null],
    [[base(0, 12)], walls([-9, -1, 9, -1]), 10, null],
    [[base(0, 7)], walls([-9, 8, 9, 8]), 5, "base"],
    [[base(0, 7)], walls([-9, 4, 9, 4]), 3, "wall"],
    [[], walls([0.6, 5, 9, 5]), 4.2, "wall"],
    [[base(0, 1.5)], OPEN, 0, "base"],
  ])("stops at the first thing in its way: %#", (others, screens, cm, stoppedBy) => {
    const push = pushBack(mover, 0, 10, others, screens);
    expect(push).toEqual({ end: near(0, cm), distance: expect.closeTo(cm, 6), stoppedBy });
  });
});

describe("a drag", () => {
  const others = [base(10, 0, 2, { enemy: false }), base(0, 32, 2, { enemy: true })];
  const drag = (destination, more = {}) => previewDrag({ ...table, movesMade: 0, others, destination, ...more });

  test("onto an ally settles beside it, as a plain move", () => {
    const cost = { actions: 1, allowed: 15, left: 7 };
    expect(drag(at(10, 0))).toEqual({ enemy: null, charge: null, end: near(8, 0), facing: null, distance: 8, cost });
  });

  test("onto an enemy snaps into contact, by the shortest line when the aimed one is too long", () => {
    expect(drag(at(0.9, 32))).toMatchObject({ enemy: 1, charge: { legal: true }, end: near(0, 30), facing: 0 });
    expect(drag(at(0.9, 32), { taxa: 20 }).end.x).toBeGreaterThan(0.8);
  });

  test("by way of a waypoint is no charge, and costs its whole path", () => {
    expect(drag(at(0, 32), { travelled: 4 })).toMatchObject({ charge: null, distance: 34, cost: null });
  });

  test("under a flying enemy doesn't snap", () => {
    const preview = drag(at(0, 9), { others: [base(0, 9, 2, { enemy: true, elevation: 12 })] });
    expect(preview).toMatchObject({ charge: { reason: "height" }, end: at(0, 9), facing: null });
  });
});
