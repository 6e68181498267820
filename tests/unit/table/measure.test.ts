import { describe, expect, test } from "vitest";
import * as api from "../../../module/rules/index.ts";
import {
  along,
  baseAt,
  farGap,
  gap,
  heading,
  inContact,
  inFieldOfView,
  isAdjacent,
  overlaps,
  quadrant,
  reaches,
} from "../../../module/rules/table/measure.ts";
import { at, base, HAIR, VISION } from "./fixtures.ts";

const me = base(0, 0);

describe("distance", () => {
  test("bases of 2.5 and 6 cm, with centres 10 cm apart, are 5.75 cm apart whichever is asked", () => {
    const [a, b] = [base(0, 0, 2.5), base(6, 8, 6)];
    expect([api.gap(a, b), api.gap(b, a)]).toEqual([5.75, 5.75]);
  });

  test("bases that touch on the map, one 12 cm higher, are not in contact, and range counts the height", () => {
    const flyer = base(2, 0, 2, { elevation: 12 });
    expect(inContact(me, flyer, 0.1)).toBe(false);
    expect([reaches(me, flyer, 12), reaches(me, flyer, 12 - HAIR)]).toEqual([true, false]);
    expect(api.gap(me, { ...flyer, x: 7 })).toBe(13);
  });

  test("is never below 0", () => {
    expect(gap(me, base(1, 0))).toBe(0);
    expect(farGap(base(0, 0, 10), base(1, 0))).toBe(0);
  });

  test("até reaches the near edge, and dentro de the far one", () => {
    const target = base(12, 0, 4);
    expect([9 - HAIR, 9].map((cm) => reaches(me, target, cm, false))).toEqual([false, true]);
    expect([13 - HAIR, 13].map((cm) => reaches(me, target, cm, true))).toEqual([false, true]);
    expect(farGap(me, base(4, 0, 2, { elevation: -3 }))).toBe(5);
  });

  test("contact and adjacency include their limits, and overlap begins past the tolerance", () => {
    expect([2.1, 2.1 + HAIR].map((x) => inContact(me, base(x, 0), 0.1))).toEqual([true, false]);
    expect([7, 7 + HAIR].map((x) => isAdjacent(me, base(x, 0)))).toEqual([true, false]);
    expect([1.9, 1.9 - HAIR].map((x) => overlaps(me, base(x, 0), 0.1))).toEqual([false, true]);
    expect(overlaps(me, base(0, 0, 2, { elevation: 1 }), 0.1)).toBe(false);
  });

  test("a point is on the base whose centre is nearest, among those that hold it", () => {
    const bases = [base(0, 0, 10), base(4, 0)];
    expect([4, 2, -5, -5 - HAIR].map((x) => baseAt(at(x, 0), bases))).toEqual([1, 0, 0, null]);
  });
});

describe("facing", () => {
  test("heading 0 is down the screen and 90 is left", () => {
    expect([at(0, 1), at(-1, 0), at(0, -1), at(1, 0)].map((point) => heading(me, point))).toEqual([0, 90, 180, 270]);
    expect(along(at(1, 1), 90, 3)).toEqual(at(expect.closeTo(-2), expect.closeTo(1)));
  });

  test("a model that looks down the screen has its right on the screen's left", () => {
    const points = [at(0, 5), at(-5, 0), at(0, -5), at(5, 0), me];
    expect(points.map((point) => api.quadrant(me, point))).toEqual(["front", "right", "rear", "left", "front"]);
  });

  test.each([0, 37, 180, -90, 725])("at facing %d, a boundary belongs to the face nearer the front", (facing) => {
    const faces = (angle) =>
      [angle, angle + Math.sign(angle) * HAIR].map((turn) => quadrant({ ...me, facing }, along(me, facing + turn, 9)));
    expect([45, 135, -45, -135].map(faces)).toEqual([
      ["front", "right"],
      ["right", "rear"],
      ["front", "left"],
      ["left", "rear"],
    ]);
  });
});

describe("the field of view", () => {
  test("takes in any part of a base", () => {
    expect([-1, -1 - HAIR].map((y) => inFieldOfView(me, base(10, y), VISION))).toEqual([true, false]);
    expect(inFieldOfView(me, base(0, -10), { ...VISION, angle: 360 })).toBe(true);
  });

  test("reaches from the base's edge, height included", () => {
    expect([62, 62 + HAIR].map((y) => inFieldOfView(me, base(0, y), VISION))).toEqual([true, false]);
    expect(inFieldOfView(me, base(0, 62, 2, { elevation: 5 }), VISION)).toBe(false);
  });

  test("misses a base with one part in range and another in the angle, but none in both", () => {
    const giant = base(65, -4.5, 10);
    expect(reaches(me, giant, VISION.range)).toBe(true);
    expect(inFieldOfView(me, giant, { ...VISION, range: 70 })).toBe(true);
    expect(inFieldOfView(me, giant, VISION)).toBe(false);
  });
});

test.each([
  [() => api.gap(base(0, 0, 0), me), "a.diameter must be above 0, but it is 0."],
  [() => api.gap(me, base(0, 0, -1)), "b.diameter must be above 0"],
  [() => api.gap(me, null), "b must be an object"],
  [() => api.gap(me, base("3", 0)), 'b.x must be a finite number, but it is "3".'],
  [() => api.gap(me, base(0, 0, 2, { elevation: NaN })), "b.elevation"],
  [() => api.quadrant(base(0, 0, 2, { facing: Infinity }), me), "model.facing"],
  [() => api.quadrant(me, { x: 1 }), "point.y"],
])("a bad argument is named: %#", (call, message) => {
  expect(call).toThrow(message);
});
