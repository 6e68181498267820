import { describe, expect, test } from "vitest";
import { COVER_BONUS, coverFor, hiddenShare } from "../../../module/rules/table/cover.ts";
import { sighting } from "../../../module/rules/table/sighting.ts";
import { DEFAULT_TABLE_RULES } from "../../../module/rules/table/types.ts";
import { at, base, HAIR, OPEN, VISION, walls } from "./fixtures.ts";

const fence = walls([-5, 0, 5, 0]);

describe("a line", () => {
  test("is blocked up to a wall's very end", () => {
    expect([0, 5, 5 + HAIR].map((x) => fence.blocks(at(x, -3), at(x, 3)))).toEqual([true, true, false]);
  });

  test("doesn't slip through the joint of two walls", () => {
    expect(walls([-5, 2, 0, 0], [0, 0, 5, 2]).blocks(at(0, -3), at(0, 3))).toBe(true);
  });

  test("may end on a wall, run along one, or cross one of no length", () => {
    expect(fence.blocks(at(0, -3), at(0, 0))).toBe(false);
    expect(fence.blocks(at(-9, 0), at(9, 0))).toBe(false);
    expect(walls([0, 0, 0, 0]).blocks(at(0, -3), at(0, 3))).toBe(false);
  });

  test("is blocked on a vast map, from far outside it", () => {
    expect(walls([-1e7, 0, 1e7, 0], [0, 1e7, 1, 1e7]).blocks(at(1e7, -1e9), at(1e7, 1e9))).toBe(true);
  });

  test("is tested only against the walls near it", () => {
    const posts = Array.from({ length: 2500 }, (_, n) => [(n % 50) * 20, Math.floor(n / 50) * 20]);
    const field = walls(...posts.map(([x, y]) => [x, y, x + 1, y]));
    const found = field.near(at(0, 0), at(980, 980), 1);
    expect(found.filter(({ a }) => a.x === a.y)).toHaveLength(50);
    expect(found.filter(({ a }) => Math.abs(a.x - a.y) > 20)).toEqual([]);
  });
});

describe("a sliding base", () => {
  test("may come to touch a wall, but no further", () => {
    expect([1, 1 - HAIR, -9].map((y) => fence.sweeps(at(0, 9), at(0, y), 1))).toEqual([false, true, true]);
  });

  test("fits a door of exactly its width", () => {
    const door = walls([-9, 0, -1, 0], [1, 0, 9, 0]);
    expect([1, 1 + HAIR].map((radius) => door.sweeps(at(0, 5), at(0, -5), radius))).toEqual([false, true]);
  });

  test.each([1, 0.5])("from %d cm off a wall may follow it or leave it, but not close in", (y) => {
    const ends = [at(9, y), at(0, 9), at(3, y - HAIR), at(0, y)];
    expect(ends.map((end) => fence.sweeps(at(0, y), end, 1))).toEqual([false, false, true, false]);
  });
});

describe("cover", () => {
  const [viewer, target] = [base(0, 0), base(0, 20, 4)];
  const share = (...ends) => hiddenShare(viewer, target, walls(...ends));

  test("is the shadow that walls cast on the base's width", () => {
    expect(share([0, 10, 9, 10])).toBeCloseTo(0.5, 9);
    expect(share([0.5, 10, 9, 10])).toBeCloseTo(0.25, 9);
    expect(share([0.001, 10, 0.003, 10])).toBeCloseTo(0.001, 9);
  });

  test("counts overlapping shadows once, and leaves a slit open", () => {
    expect(share([0, 10, 9, 10], [0, 15, 1, 15])).toBeCloseTo(0.5, 9);
    expect(share([-9, 10, -0.1, 10], [0.1, 10, 9, 10])).toBeCloseTo(0.9, 9);
  });

  test("comes only from what lies between the two", () => {
    expect(share([-9, 21, 9, 21], [-9, -1, 9, -1], [0, 2, 0, 18], [-9, 0, 9, 0])).toBe(0);
    expect(share([1, -5, 1, 30])).toBeCloseTo(0.25, 9);
  });

  test("is total behind a wall that the base's rim pokes through", () => {
    expect(coverFor(share([-9, 19, 9, 19]))).toBe("total");
  });

  test("steps up at each quarter", () => {
    const steps = [0.25, 0.5, 0.75, 1];
    expect(steps.map((from) => coverFor(from - HAIR))).toEqual(["none", "light", "medium", "heavy"]);
    expect(steps.map(coverFor)).toEqual(["light", "medium", "heavy", "total"]);
    expect(steps.map((from) => COVER_BONUS[coverFor(from - HAIR)])).toEqual([0, 2, 4, 6]);
  });
});

describe("a sighting", () => {
  const look = (target, screens = OPEN) =>
    sighting(base(0, 0), target, { vision: VISION, walls: screens, rules: DEFAULT_TABLE_RULES });

  test("reads a model from behind, at the limit of its Zona de Controle", () => {
    expect(look(base(0, 7), walls([0, 3, 9, 3]))).toEqual({
      gap: 5,
      farGap: 7,
      contact: false,
      adjacent: true,
      inFieldOfView: true,
      cover: "medium",
      inSight: true,
      face: "rear",
      inControlZone: true,
    });
    expect(look(base(0, 7 + HAIR)).inControlZone).toBe(false);
  });

  test("has nothing in sight behind the viewer or in total cover", () => {
    expect(look(base(0, -7))).toMatchObject({ inFieldOfView: false, cover: "none", inSight: false });
    expect(look(base(0, 7), walls([-9, 3, 9, 3]))).toMatchObject({ inFieldOfView: true, inSight: false });
  });
});
