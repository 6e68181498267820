import { describe, expect, test } from "vitest";
import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { accumulation, DEFAULT_WOUND_OPTIONS, inflict, inflictOngoing } from "./rules.ts";
import { blowOn, hit, stateOf } from "./fixtures.ts";

test("picks are rolled before lengths, and the organ last", () => {
  const purposes = (cell) => {
    const rule = inflict(blowOn(cell));
    const asked = [];
    for (let step = rule.next(); !step.done; step = rule.next([1])) asked.push(step.value.purpose);
    return asked;
  };
  expect(purposes("acid 15")).toEqual(["woundPick", "woundLength"]);
  expect(purposes("torso bludgeoning 15")).toEqual(["woundLength", "woundLength", "woundOrgan"]);
});

test.each([
  [1, "stomach", "injuriado", 0],
  [2, "stomach", "injuriado", 0],
  [3, "kidneys", "ferido", 2],
  [4, "kidneys", "ferido", 2],
  [5, "pancreas", "muitoFerido", 2],
  [6, "liver", "injuriado", 2],
])("an organ die of %i is the %s", (face, part, level, fadiga) => {
  const wounds = hit("torso piercing 11", { faces: [face] });
  expect(wounds).toMatchObject([{ level: "ferido" }, { origin: "organ", level }]);
  expect(wounds[1].effects[0].part).toBe(part);
  expect(stateOf(wounds).fadiga).toBe(fadiga);
});

test("the GM can choose the organ", () => {
  expect(hit("torso piercing 11", { faces: [], organ: "pancreas" })[1].level).toBe("muitoFerido");
});

test("a setting counts only the worse of a cell and its organ", () => {
  const state = (face) => stateOf(hit("torso piercing 11", { faces: [face], options: { worseOrganOnly: true } }));
  expect([1, 3, 5, 6].map((face) => state(face).lasting)).toEqual([-4, -4, -8, -4]);
  expect(state(6).fadiga).toBe(2);
});

test("a push is returned, and is over at once", () => {
  expect(run(inflict(blowOn("torso piercing 7")), scriptedDice([])).push).toBe(2.5);
  expect(run(inflict(blowOn("head piercing 14")), scriptedDice([1])).push).toBe(5);
  expect(stateOf(hit("torso piercing 7")).timers).toEqual([]);
});

test("fire follows the primary hand, and ignores the location", () => {
  expect(stateOf(hit("fire 9", { primaryHand: "left" })).can.hold).toEqual({ left: false, right: true });
  expect(stateOf(hit("fire 8", { primaryHand: "left" })).can.hold).toEqual({ left: true, right: false });
  expect(hit("fire 9", { location: "head" })[0].location).toBeNull();
});

test("ongoing damage from no cell starts by its own table", () => {
  const level = (damage) => run(inflictOngoing(blowOn("acid 1", { damage })), scriptedDice([])).level;
  const starts = { atordoado: [1, 3], injuriado: [4, 7], ferido: [8, 10], muitoFerido: [11, 15] };
  for (const [expected, ends] of Object.entries({ ...starts, incapacitado: [16, 19], morte: [20, 99] })) {
    expect(ends.map(level)).toEqual([expected, expected]);
  }
  expect(() => level(0)).toThrow(/^damage /);
});

test.each([{ at: NaN }, { magical: "yes" }, { primaryHand: "both" }, { organ: "spleen" }, { type: "sonic" }])(
  "inflict refuses %j",
  (bad) => expect(() => inflict(blowOn("fire 5", bad)).next()).toThrow(new RegExp(`^${Object.keys(bad)[0]} `)),
);

describe("hits that accumulate", () => {
  const options = { ...DEFAULT_WOUND_OPTIONS, accumulate: true };

  test("a second hit on the location replaces the first and its organ", () => {
    const first = hit("torso piercing 11");
    const merger = accumulation([...hit("head piercing 5"), ...first], blowOn("torso slashing 4"), options);
    expect(merger).toEqual({ wound: first[0], replaces: first.map(({ id }) => id), damage: 15 });
  });

  test("not in another round, place or element, nor when healed or switched off", () => {
    const wounds = [...hit("torso piercing 5"), ...hit("fire 4"), { ...hit("head piercing 5")[0], healedAt: 0 }];
    const others = [blowOn("torso piercing 5", { at: 10 }), blowOn("arm piercing 5"), blowOn("cold 4")];
    for (const blow of [...others, blowOn("head piercing 5"), blowOn("torso piercing 0")]) {
      expect(accumulation(wounds, blow, options)).toBeNull();
    }
    expect(accumulation(wounds, blowOn("torso piercing 5"), DEFAULT_WOUND_OPTIONS)).toBeNull();
    expect(accumulation(wounds, blowOn("fire 3"), options).damage).toBe(7);
  });

  test("a harmless hit is kept only to be added to", () => {
    expect(hit("head slashing 1")).toEqual([]);
    const kept = hit("head slashing 1", { options });
    expect(accumulation(kept, blowOn("head slashing 1"), options).damage).toBe(2);
    expect(stateOf(kept).wounds[kept[0].id].open).toBe(false);
  });
});
