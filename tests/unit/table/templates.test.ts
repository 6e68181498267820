import { describe, expect, test } from "vitest";
import { along } from "../../../module/rules/table/measure.ts";
import { aim, atCentre, GABARITOS, nextStormMarker, victims } from "../../../module/rules/table/templates.ts";
import { at, base, HAIR, lay, SIZES } from "./fixtures.ts";

// Aimed down the screen, a gabarito from this user begins at the origin.
const user = base(0, -1);
const laid = (kind, reach = 1) => aim(kind, reach, user, at(0, 0));
const catches = (placement, model, whole = false) => victims(placement, SIZES, [model], { whole }).length === 1;

describe.each([
  ["gota", 1, 21],
  ["gotaGigante", 1, 42],
  ["cone", 1, 30],
  ["leque", 1, 10],
  ["leque", 2, 20],
  ["leque", 3, 30],
  ["nuvem", 1, 12],
  ["meiaLua", 1, 10],
  ["meiaLua", 2, 20],
  ["meiaLua", 3, 30],
  ["small", 1, 3.75],
  ["large", 1, 6.25],
  ["tempestade", 1, 6.25],
])("%s at reach %d ends after %d cm", (kind, reach, cm) => {
  test("for a base that it touches, and for one wholly under it", () => {
    expect([0, HAIR].map((more) => catches(laid(kind, reach), base(0, cm + 1 + more)))).toEqual([true, false]);
    expect([0, HAIR].map((more) => catches(laid(kind, reach), base(0, cm - 1 + more), true))).toEqual([true, false]);
  });
});

describe("shapes", () => {
  test("a gota is 7 cm wide at its head, and narrow by its point", () => {
    const models = [base(4.5, 17.5), base(4.5 + HAIR, 17.5), base(2, 2)];
    expect(victims(laid("gota"), SIZES, models)).toEqual([0]);
  });

  test.each([
    ["cone", 15],
    ["leque", 45],
  ])("a %s spreads %d° to each side", (kind, half) => {
    const beside = (cm) => ({ ...along(along(at(0, 0), half, 8), half + 90, cm), diameter: 2 });
    expect(victims(laid(kind), SIZES, [beside(1), beside(1 + HAIR)])).toEqual([0]);
  });

  test("a nuvem has notches between its lobes", () => {
    const onRim = (angle) => ({ ...along(at(0, 6), angle, 5.9), diameter: 0.1 });
    expect(victims(laid("nuvem"), SIZES, [0, 22.5, 45, 67.5, 90].map(onRim))).toEqual([0, 2, 4]);
  });

  test("a meia-lua's horns lie level with its user's centre, whatever the user's size", () => {
    const placement = aim("meiaLua", 1, base(0, 0, 10), at(0, 1));
    expect(victims(placement, SIZES, [base(15, -1), base(-15, -1), base(15, -1 - HAIR), base(7, 0)])).toEqual([0, 1]);
  });

  test("a size that isn't above 0 is named", () => {
    expect(() => victims(laid("gota"), { ...SIZES, gotaWidth: 0 }, [])).toThrow("gotaWidth must be a number above 0");
  });
});

describe("a gabarito", () => {
  test("sits on its user's edge, along the facing when it is aimed at the user itself", () => {
    const model = base(1, 1, 10, { facing: 90 });
    expect(aim("cone", 1, model, at(31, 41))).toMatchObject(at(expect.closeTo(4), expect.closeTo(5)));
    expect(aim("cone", 1, model, model)).toMatchObject({ x: expect.closeTo(-4), heading: 90 });
  });

  test.each(GABARITOS)("%s spares its user, named or not, after a trip through JSON", (kind) => {
    const placement = JSON.parse(JSON.stringify(laid(kind)));
    expect(victims(placement, SIZES, [user, base(0, 5)])).toEqual([1]);
    expect(victims(placement, SIZES, [base(0, 1), base(0, 5)], { user: 0 })).toEqual([1]);
    expect(atCentre(placement, [user])).toBeNull();
  });
});

describe("a marker", () => {
  test("catches whoever threw it", () => {
    expect(victims(laid("small"), SIZES, [user], { user: 0 })).toEqual([0]);
  });

  test("has at its centre the base that holds that point", () => {
    expect([1, 1 + HAIR].map((x) => atCentre(laid("small"), [base(3, 0), base(x, 0)]))).toEqual([1, null]);
  });

  test("of a Tempestade touches the one before", () => {
    expect(nextStormMarker(at(0, 0), at(3, 4), SIZES)).toEqual(at(expect.closeTo(7.5), expect.closeTo(10)));
  });

  test("of a Tempestade shares a victim with the next, and it is counted once", () => {
    const storm = lay("tempestade", 1, user, at(0, 0), Array(4).fill(at(99, 0)));
    expect(victims(storm, SIZES, [base(57.25, 0), base(6.25, 0), base(6.25, 6), base(58, 0)])).toEqual([0, 1]);
  });
});
