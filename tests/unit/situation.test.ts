import { describe, expect, test } from "vitest";
import { lob } from "../../module/rules/attack/lob.ts";
import { defenceModifiers, obstacleTo, situationFrom } from "../../module/rules/attack/situation.ts";
import { run, scriptedDice } from "../../module/rules/dice/sources.ts";
import { lobOdds } from "../../module/rules/odds/blow.ts";
import { totalOf } from "../../module/rules/parts.ts";
import { DEFAULT_WOUND_OPTIONS } from "../../module/rules/wounds/body-state.ts";

const read = (changes = {}) =>
  situationFrom({ distance: 9, contact: true, range: true, sight: true, rear: false, cover: "none", ...changes });

describe("what stops an attack", () => {
  test.each([
    ["melee", { contact: false }, "contact"],
    ["melee", { range: false, sight: false }, null],
    ["direct", { contact: false }, null],
    ["direct", { range: false }, "range"],
    ["direct", { sight: false }, "sight"],
    ["direct", { cover: "total" }, "cover"],
    ["indirect", { sight: false, cover: "total" }, null],
    ["indirect", { range: false }, "range"],
  ])("%s with %o: %s", (mode, reading, obstacle) => {
    expect(obstacleTo(mode, read(reading))).toBe(obstacle);
  });

  test("waiving one requirement leaves the others", () => {
    expect(obstacleTo("direct", { ...read({ range: false, sight: false }), waived: ["range"] })).toBe("sight");
  });

  test("with no table nothing is required", () => {
    expect(obstacleTo("melee", situationFrom(null))).toBeNull();
  });
});

describe("cover and the rear", () => {
  const totals = (mode, situation, lowersPassive) =>
    Object.values(defenceModifiers(mode, situation, { lowersPassive })).map(totalOf);

  test.each([
    ["none", 0],
    ["light", 2],
    ["medium", 4],
    ["heavy", 6],
  ])("%s cover adds %i to either defence, against shots only", (cover, bonus) => {
    expect(totals("direct", read({ cover }), true)).toEqual([bonus, bonus]);
    expect(totals("melee", read({ cover }), true)).toEqual([0, 0]);
  });

  test("from behind is −4, to the passive defence only by the setting", () => {
    expect(totals("melee", read({ rear: true }), true)).toEqual([-4, -4]);
    expect(totals("melee", read({ rear: true }), false)).toEqual([0, -4]);
  });
});

describe("an indirect shot", () => {
  const shot = {
    test: { roller: { rank: 0, parts: [] }, difficulty: [{ reason: "difficulty", amount: 1 }] },
    impact: {
      damage: [{ reason: "damage", amount: 3 }],
      type: "piercing",
      magical: false,
      potencia: 0,
      armour: [],
      toughness: [],
    },
    victim: { at: 0, primaryHand: "right", options: DEFAULT_WOUND_OPTIONS },
  };

  test("rolls no scatter die after a failed test", () => {
    expect(run(lob(shot), scriptedDice([3, 3]))).toMatchObject({ onTarget: null, harm: null });
  });

  test("has the odds that counting every roll gives", () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const rolls = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c, 1, 1, 1, 1])));
    const hits = rolls.filter((dice) => run(lob(shot), scriptedDice(dice)).harm).length;
    expect(hits).toBe(21 * 2);
    expect(lobOdds(shot).hit).toBeCloseTo(hits / rolls.length, 12);
  });
});
