import { expect, test } from "vitest";
import { firstEngaged } from "../../../module/rules/reactions/engagement.ts";
import { base, HAIR, OPEN, walls } from "../table/fixtures.ts";

const FOE = base(10, 0);
const met = (from, path, among = OPEN) => firstEngaged(from, path, FOE, { walls: among, contact: 0.1 });
const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });

test("a path meets an enemy where their bases first touch", () => {
  expect(met(base(0, 0), [{ x: 20, y: 0 }])).toMatchObject(near(8, 0));
  expect(met(base(8, 0), [{ x: 0, y: 0 }])).toMatchObject(near(8, 0));
  expect(met(base(0, 2.1), [{ x: 20, y: 2.1 }])).toMatchObject(near(10, 2.1));
});

test("each leg of a bent path counts, and the line between its ends doesn't", () => {
  const corners = [base(0, 9), base(0, 9), base(10, 9)];
  expect(met(base(0, 0), [...corners, base(10, -9)])).toMatchObject(near(10, 2));
  expect(met(base(0, 0), [...corners, base(20, 0)])).toBeNull();
});

test("it meets none that it stops short of, misses, passes above or passes behind a wall", () => {
  expect(met(base(0, 0), [{ x: 7, y: 0 }])).toBeNull();
  expect(met(base(0, 2.1 + HAIR), [{ x: 20, y: 2.1 + HAIR }])).toBeNull();
  expect(met({ ...base(0, 0), elevation: 3 }, [{ x: 20, y: 0 }])).toBeNull();
  expect(met(base(0, 2), [{ x: 20, y: 2 }], walls([0, 1, 20, 1]))).toBeNull();
});
