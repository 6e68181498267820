import { describe, expect, test } from "vitest";
import { fall, loose } from "../../../module/rules/attack/area.ts";
import { protectionOf } from "../../../module/rules/attack/harm.ts";
import { run, seededDice } from "../../../module/rules/dice/sources.ts";
import { neededFor } from "../../../module/rules/dice/test.ts";
import { castOdds } from "../../../module/rules/magic/odds.ts";
import { cast, isHarmful, isStopped, unsurprised } from "../../../module/rules/magic/spell.ts";
import { activationTest } from "../../../module/rules/magic/talent.ts";
import { testRating } from "../../../module/rules/model/figures.ts";
import { totalOf } from "../../../module/rules/parts.ts";
import { wornLocations } from "../../../module/rules/resources/durability.ts";
import { DEFAULT_WOUND_OPTIONS, woundEntry } from "../wounds/rules.ts";
import { everywhere, model, piece, played, under } from "../attack-fixtures.ts";
import { hit, stateOf } from "../wounds/fixtures.ts";

const NEEDS_SIX = { roller: { rank: 0, parts: [] }, difficulty: [] };
const VICTIM = { at: 0, primaryHand: "right", options: DEFAULT_WOUND_OPTIONS };
const dealt = (bonus, extra = {}) => ({
  ...{ damage: [{ reason: "damage", amount: bonus }], type: "fire", magical: true, potencia: 0 },
  ...extra,
});
const bolt = (bonus, target = model(), extra = {}) => ({
  test: NEEDS_SIX,
  blow: { impact: { ...dealt(bonus, extra), ...protectionOf(target, true) }, victim: VICTIM },
});

describe("a spell at one model", () => {
  test("it deals 1d6 and its bonus, on the table of its type", () => {
    const { harm } = played(cast(bolt(2)), [3, 3, 2]);
    expect(harm).toMatchObject({ damage: 4, location: null, level: woundEntry("fire", null, 4).level });
    expect(harm.wounds[0]).toMatchObject({ type: "fire", magical: true });
  });

  test("a failed test rolls no damage", () => {
    expect(played(cast(bolt(2)), [3, 2])).toMatchObject({ test: { degree: "failure" }, harm: null });
  });

  test.each([
    ["mundane armour", { armour: [piece(5)] }, 4],
    ["a tough hide", { modifiers: [{ name: "Hide", target: "rd", amount: 3 }] }, 4],
    ["magical armour", { armour: [piece(5), piece(1, { magical: true })] }, 3],
  ])("against %s", (_name, target, damage) => {
    expect(played(cast(bolt(2, model(target))), [3, 3, 2]).harm.damage).toBe(damage);
  });

  test("a type that strikes a location rolls for it after the damage", () => {
    const { harm } = played(cast(bolt(0, model(), { type: "piercing" })), [3, 3, 5, 6]);
    expect(harm).toMatchObject({ damage: 5, location: "head" });
  });

  test("ongoing damage starts by its own table, and worsens each round", () => {
    const { harm } = played(cast(bolt(3, model(), { ongoing: true })), [3, 3, 5]);
    const wounds = harm.wounds.map((wound) => ({ ...wound, id: "w", blow: "b" }));
    expect([0, 10].map((at) => stateOf(wounds, at).level)).toEqual(["ferido", "duplamenteFerido"]);
  });

  test("Surpresa lowers a test of Intelecto, but not a spell's", () => {
    const roller = { rank: 0, parts: testRating(model({ state: under("surprised") }), "intelecto").parts };
    expect([roller, unsurprised(roller)].map(({ parts }) => totalOf(parts))).toEqual([1, 5]);
  });
});

describe("a spell's odds", () => {
  test("ongoing 1d6 + 1 is Atordoado on a 1 or a 2, and Injuriado on the rest", () => {
    const chance = 26 / 36;
    expect(castOdds(bolt(1, model(), { ongoing: true }))).toEqual({
      hit: expect.closeTo(chance, 12),
      levels: { atordoado: expect.closeTo(chance / 3, 12), injuriado: expect.closeTo((2 * chance) / 3, 12) },
    });
  });

  test.each(["fire", "slashing"])("those of %s agree with 5,000 seeded castings", (type) => {
    const casting = bolt(6, model({ armour: [piece(2, { magical: true })] }), { type });
    const dice = seededDice(7);
    const levels = Array.from({ length: 5000 }, () => run(cast(casting), dice).harm?.level);
    const odds = castOdds(casting);
    expect(Object.keys(odds.levels).sort()).toEqual([...new Set(levels.filter(Boolean))].sort());
    for (const [level, chance] of Object.entries(odds.levels)) {
      expect(Math.abs(levels.filter((one) => one === level).length / 5000 - chance)).toBeLessThan(0.02);
    }
  });
});

describe("a spell on a template", () => {
  const area = {
    attempt: NEEDS_SIX,
    launch: { grip: null, test: null, steadiness: { reason: "ranks", amount: 2 } },
    payload: { ...dealt(1), halves: true, at: 0, options: DEFAULT_WOUND_OPTIONS },
    die: true,
  };

  test("a failed test brings nothing down, and a passed one may scatter", () => {
    expect(played(loose(area), [1, 2]).drift).toBeNull();
    expect(played(loose(area), [3, 3, 1, 1, 1, 1, 3, 4]).drift).toEqual({ heading: 0, cm: 5 });
  });

  test("one die serves for all, and is halved off the centre with the bonus", () => {
    const { harms } = played(fall(area, [{ centre: true }, {}]), [4]);
    expect(harms.map(({ damage }) => damage)).toEqual([5, 2]);
  });

  test("its damage can be ongoing", () => {
    const { harms } = played(fall({ ...area, payload: { ...area.payload, ongoing: true } }, [{ centre: true }]), [4]);
    expect(harms[0].wounds[0].effects.map(({ kind }) => kind)).toEqual(["ongoing"]);
  });
});

test.each([
  ["damage", 2, true],
  ["none", -1, true],
  ["none", 1, false],
  ["healing", -1, false],
])("a spell that does %s with a modifier of %i is harmful: %s", (does, amount, harmful) => {
  expect(isHarmful(does, { target: "rolls", amount, rounds: 1 })).toBe(harmful);
});

test.each([
  ["dazed", true],
  ["knockedOut", true],
  ["held", true],
  ["prone", false],
  ["surprised", false],
])("a caster who is %s is stopped: %s", (status, stopped) => {
  expect(isStopped(under(status))).toBe(stopped);
});

test.each([
  ["fresh", stateOf([]), 6],
  ["wounded", stateOf(hit("fire 4")), 6],
  ["tired", stateOf([], 0, { fadiga: 2 }), 8],
  ["surprised", under("surprised"), 10],
])("the number that a %s model's talent needs", (_name, state, needed) => {
  const { roller, difficulty } = activationTest(model({ state }), []);
  expect(neededFor(roller.parts, difficulty).total).toBe(needed);
});

test("armour is mended where it is most worn, then where it stops the most", () => {
  const worn = { head: { rd: 1, durability: 7 }, torso: { rd: 5, durability: 7 }, leftArm: { rd: 2, durability: 0 } };
  expect(wornLocations({ ...everywhere({ rd: 2, durability: 10 }), ...worn }, 10)).toEqual([
    "leftArm",
    "torso",
    "head",
  ]);
});
