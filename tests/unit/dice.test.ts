import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { palette } from "../../module/rules/dice/palette.ts";
import { byProxy, byTarget, die } from "../../module/rules/dice/request.ts";
import { run } from "../../module/rules/dice/sources.ts";
import { BadTape, replay } from "../../module/rules/dice/tape.ts";
import { degreeOf, passed, test as skillTest } from "../../module/rules/dice/test.ts";
import { DEFAULT_ACTION_RULES, nextActionPenalty } from "../../module/rules/fight/actions.ts";
import { rollSkill, scriptedDice, seededDice, targetNumber } from "../../module/rules/index.ts";
import { totalOf } from "../../module/rules/parts.ts";
import { played } from "./attack-fixtures.ts";

const anyRoll = [fc.integer({ min: 0, max: 5 }), fc.integer(), fc.option(fc.nat(20), { nil: undefined })];

/** The total of a roll that must use exactly these faces. */
function totalOn(rank, faces, needed) {
  const dice = scriptedDice(faces);
  const { total } = rollSkill(rank, dice, needed);
  expect(() => dice.d6(), "faces were left over").toThrow("ran out");
  return total;
}

describe("the palette", () => {
  test.each([
    ["no rank keeps a double 1", 0, [1, 1], 2],
    ["no rank explodes nothing", 0, [6, 6], 12],
    ["verde leaves a 2", 1, [2, 2], 4],
    ["verde rolls a 1 again, whichever die shows it", 1, [5, 1, 4], 9],
    ["verde rolls only one of a double 1", 1, [1, 1, 6], 7],
    ["verde rolls only once", 1, [1, 4, 1], 5],
    ["amarela rolls a lower 3 again", 2, [3, 5, 6], 11],
    ["amarela leaves a lower 4", 2, [4, 4], 8],
    ["amarela's new face stands", 2, [5, 3, 1], 6],
    ["amarela follows verde, on what is then the lower die", 2, [1, 2, 6, 5], 11],
    ["amarela explodes nothing", 2, [6, 6], 12],
    ["azul leaves a 5", 3, [5, 5], 10],
    ["azul adds for as long as it shows 6", 3, [4, 6, 6, 6, 1], 23],
    ["azul explodes one of a double 6", 3, [6, 6, 2], 14],
    ["azul explodes a 6 that a reroll brought", 3, [1, 4, 6, 3], 13],
    ["laranja explodes a lone 6 once", 4, [6, 5, 2], 13],
    ["laranja explodes both of a double 6", 4, [6, 6, 6, 1, 6, 2], 27],
    ["laranja counts a double 6 that a reroll made", 4, [6, 2, 6, 3, 4], 19],
    ["vermelha drops the first die", 5, [1, 4, 5], 9],
    ["vermelha drops the third die", 5, [5, 4, 1], 9],
    ["vermelha comes before verde and amarela", 5, [1, 1, 1, 2, 5], 7],
    ["vermelha explodes two of three 6s", 5, [6, 6, 6, 1, 2], 15],
  ])("%s", (_name, rank, faces, total) => {
    expect(totalOn(rank, faces)).toBe(total);
  });

  test.each([
    ["keeps a success, however low its die", 2, 7, [5, 2], 7],
    ["rolls a 5 again when only a 6 will do", 2, 11, [5, 5, 6], 11],
    ["keeps a failure that no face can save", 2, 11, [4, 2], 6],
    ["rolls for an explosion that could save it", 3, 13, [4, 2, 6, 3], 13],
    ["keeps a 5 beside a 6 that explodes", 3, 13, [6, 5, 2], 13],
    ["rolls a 2 beside a 6 that explodes", 3, 13, [6, 2, 4, 3], 13],
    ["gives up a 5 for a chance of a second explosion", 4, 40, [6, 5, 1, 1], 8],
  ])("with a number needed, amarela %s", (_name, rank, needed, faces, total) => {
    expect(totalOn(rank, faces, needed)).toBe(total);
  });

  test("a player may overrule the suggestion either way", () => {
    expect(played(palette(2), [5, 2, 0]).total).toBe(7);
    expect(played(palette(2), [5, 5, 1, 1]).total).toBe(6);
  });

  test("each die says which rank brought it in and which set it aside", () => {
    const { faces } = rollSkill(5, scriptedDice([1, 6, 1, 2, 6, 3, 4]));
    const seen = faces.map(({ value, rank, droppedBy }) => `${value}:${rank}:${droppedBy}`);
    expect(seen.join(" ")).toBe("1:0:1 6:0:0 1:5:5 2:1:2 6:2:0 3:3:0 4:4:0");
  });

  test("the total is the dice that were not set aside, and the tape replays to the same roll", () => {
    const property = fc.property(...anyRoll, (rank, seed, needed) => {
      const roll = rollSkill(rank, seededDice(seed), needed);
      const kept = roll.faces.filter(({ droppedBy }) => droppedBy === 0).map(({ value }) => value);
      expect([kept.reduce((a, b) => a + b), kept[0] + kept[1]]).toEqual([roll.total, roll.natural]);
      const tape = roll.faces.map(({ value }) => value);
      expect(played(byProxy(palette(rank, needed)), tape)).toEqual(roll);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("dice", () => {
  test("a d3 and a d2 each read one d6 face", () => {
    const read = (sides) => [1, 2, 3, 4, 5, 6].map((face) => run(die(sides, "test"), scriptedDice([face])));
    expect(read(3)).toEqual([1, 1, 2, 2, 3, 3]);
    expect(read(2)).toEqual([1, 1, 1, 2, 2, 2]);
  });

  test("seeded dice repeat for a seed, differ between seeds, and are fair in pairs", () => {
    const faces = (seed, dice = seededDice(seed)) => Array.from({ length: 20 }, () => dice.d6()).join("");
    expect(faces(7)).toBe(faces(7));
    expect(new Set([0, 1, -1, 2 ** 32, 2 ** 32 + 1].map((seed) => faces(seed))).size).toBe(5);
    const dice = seededDice(1);
    const counts = Array(36).fill(0);
    for (let pair = 0; pair < 36_000; pair++) counts[dice.d6() * 6 + dice.d6() - 7]++;
    // The 99.9th percentile of chi-squared with 35 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
  });
});

describe("the tape", () => {
  test("a short one stops at the next request, and says whose it is", () => {
    const request = { purpose: "amarela", suggested: 1, faces: [5, 2], by: "target" };
    expect(replay(byTarget(palette(2)), [2, 5])).toMatchObject({ done: false, request });
  });

  test.each([[[3]], [[0, 3]], [[3, 7]], [[3, 2.5]], [[3, "3"]], [[3, 3, 2]], [[4, 4, 0, 1]]])(
    "%j is refused",
    (tape) => {
      expect(() => replay(palette(2), tape)).toThrow(BadTape);
    },
  );
});

describe("tests", () => {
  const worth = (amount) => [{ reason: "modifier", amount }];
  const roller = { rank: 0, parts: worth(5) };

  test("the number needed is 6 + difficulty − rating, with no floor or ceiling", () => {
    expect([targetNumber(3, 7), targetNumber(8, 8), targetNumber(20, 2), targetNumber(-4, 9)]).toEqual([
      10, 6, -12, 19,
    ]);
  });

  test.each([
    [8, 8, 9, "failure"],
    [8, 8, 8, "success"],
    [8, 8, 3, "success"],
    [8, 8, 2, "absolute"],
    [2, 2, 3, "totalFailure"],
    [3, 3, 12, "failure"],
    [2, 2, 2, "success"],
    [12, 12, 13, "failure"],
    [19, 10, 13, "absolute"],
  ])("a total of %i, natural %i, against %i is %s", (total, natural, needed, degree) => {
    expect(degreeOf({ total, natural, faces: [] }, needed)).toBe(degree);
  });

  test("an open roll has no degree", () => {
    const result = played(skillTest({ roller, difficulty: null }), [6, 6]);
    expect(result).toMatchObject({ roll: { total: 12 }, needed: null, degree: null });
    expect(passed(result)).toBe(false);
  });

  test("in a contest the opponent rolls first, unasked, and its roll joins the difficulty", () => {
    const contest = { roller, difficulty: worth(1), opponent: { rank: 2, parts: worth(-2) } };
    const result = played(skillTest(contest), [5, 2, 3, 4, 4]);
    expect(result).toMatchObject({ opposing: { total: 8 }, needed: { total: 8 }, degree: "success" });
    expect(passed(played(skillTest(contest), [5, 2, 3, 4, 3]))).toBe(false);
  });

  test("each action from the third on costs 2 more", () => {
    const penalties = (rules) => [0, 1, 2, 3, 4].map((used) => totalOf(nextActionPenalty(used, rules)));
    expect(penalties(DEFAULT_ACTION_RULES)).toEqual([0, 0, -2, -4, -6]);
    expect(penalties({ free: 3, most: 5 })).toEqual([0, 0, 0, -2, -4]);
  });
});
