import { expect, test } from "vitest";
import { UNARMED, UNTRAINED } from "../../../module/rules/attack/arms.ts";
import { loose } from "../../../module/rules/attack/area.ts";
import { engage, strike } from "../../../module/rules/attack/blow.ts";
import { lob } from "../../../module/rules/attack/lob.ts";
import { run, scriptedDice, seededDice } from "../../../module/rules/dice/sources.ts";
import { castChance } from "../../../module/rules/magic/odds.ts";
import { cast, takesEffect } from "../../../module/rules/magic/spell.ts";
import { blowOdds, lobOdds } from "../../../module/rules/odds/blow.ts";
import { DEFAULT_WOUND_OPTIONS } from "../../../module/rules/wounds/body-state.ts";
import { bewilder } from "../../../module/variants/conditions/rules/confusion.ts";
import { onset } from "../../../module/variants/conditions/rules/onset.ts";
import { pass } from "../../../module/variants/conditions/rules/passage.ts";
import { active, fresh, graded, having, meeting, modelOf, names } from "./helpers.ts";

const TRIALS = 4000;

/** Each outcome must come up at its chance, to within four standard errors, and no other at all. */
function expectChances(trial, chances) {
  const [dice, counts] = [seededDice(6), {}];
  for (let index = 0; index < TRIALS; index++) {
    const outcome = String(trial(dice));
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(Object.keys(chances).sort());
  for (const [outcome, chance] of Object.entries(chances)) {
    const error = Math.sqrt((chance * (1 - chance)) / TRIALS);
    expect(Math.abs(counts[outcome] / TRIALS - chance), outcome).toBeLessThanOrEqual(4 * error);
  }
}

test.each([
  ["bleeding-1", 4, { "bleeding-2": 1 / 4, "": 1 / 4, "bleeding-1": 1 / 2 }],
  ["bleeding-2", 3, { "bleeding-3": 1 / 3, "haemorrhage-1": 1 / 6, "bleeding-2": 1 / 2 }],
  ["bleeding-3", 1, { "haemorrhage-1": 1 / 2, "bleeding-3": 1 / 2 }],
  ["bleeding-3", 2, { "haemorrhage-1": 3 / 4, "bleeding-3": 1 / 4 }],
  ["fire-1", 2, { "fire-2": 1 / 2, "fire-3": 1 / 2 }],
])("what %s has become by round %i", (name, round, chances) => {
  expectChances((dice) => names(run(pass(having(name), round * 10), dice).sufferer, round), chances);
});

test("a second mutilation amputates half the time", () => {
  const outcome = (dice) => run(onset(graded("mutilation"), true), dice).map(({ kind, grade }) => `${kind}-${grade}`);
  expectChances(outcome, {
    "mutilation-1,haemorrhage-2": 1 / 2,
    "amputation-1,haemorrhage-3": 1 / 4,
    "amputation-1,haemorrhage-4": 1 / 4,
  });
});

const victim = { at: 0, primaryHand: "right", options: DEFAULT_WOUND_OPTIONS };

function blowBetween(attacker, target) {
  const extra = meeting({ attacker: active(attacker), target: active(target) });
  const sides = { attacker: modelOf(attacker), target: modelOf(target) };
  return { ...engage({ ...sides, arms: UNARMED, skill: UNTRAINED, guard: null, extra }), victim };
}

const SIX_UP = 26 / 36;

test.each([
  ["no condition", fresh(), fresh(), SIX_UP],
  ["a blind attacker", having("blindness-2"), fresh(), SIX_UP / 2],
  ["partial cover", fresh(), having("cover-1"), SIX_UP / 2],
  ["both", having("blindness-1"), having("cover-1"), SIX_UP / 4],
  ["a stunned attacker", having("stun"), fresh(), SIX_UP / 6],
  ["a stunned target", fresh(), having("stun"), 1],
])("a blow with %s lands as often as its odds say", (_name, attacker, target, chance) => {
  const blow = blowBetween(attacker, target);
  expect(blowOdds(blow).hit).toBeCloseTo(chance, 10);
  const chances = chance === 1 ? { true: 1 } : { true: chance, false: 1 - chance };
  expectChances((dice) => run(strike(blow), dice).harm !== null, chances);
});

test("the condition die also halves an indirect shot", () => {
  const { toHit, impact } = blowBetween(having("blindness-1"), fresh());
  const open = { test: { roller: toHit.attack, difficulty: [] }, impact, victim };
  const [shot, chance] = [{ ...open, gates: toHit.gates }, lobOdds(open).hit / 2];
  expect(lobOdds(shot).hit).toBeCloseTo(chance, 10);
  expectChances((dice) => run(lob(shot), dice).harm !== null, { true: chance, false: 1 - chance });
});

test("Confusão picks each victim on one face, and falls back where there is none", () => {
  const { impact } = blowBetween(fresh(), fresh());
  const pick = (present, dice) => run(bewilder({ present, impact, victim }), dice);
  const all = ["foe", "ally", "object", "bystander"];
  const faces = [1, 2, 3, 4, 5, 6].map((face) => pick(all, scriptedDice([face, ...Array(9).fill(1)])));
  expect(faces.map((one) => one.pick)).toEqual(["foe", "ally", "self", "object", "nothing", "bystander"]);
  expect(faces.map(({ harm }) => harm?.damage ?? 0)).toEqual([0, 0, 9, 0, 0, 0]);
  expectChances((dice) => pick(["foe"], dice).pick, { foe: 1 / 6, self: 1 / 3, nothing: 1 / 2 });
});

test.each([
  ["blindness-1", 3],
  ["stun", 1],
])("%s lets a spell or a template through on %i faces", (name, count) => {
  const { gates } = meeting({ attacker: active(having(name)) });
  const casting = { test: { roller: { rank: 0, parts: [] }, difficulty: [] }, blow: null };
  const area = { launch: { grip: null, test: null, steadiness: null }, payload: null, gates };
  const faces = [1, 2, 3, 4, 5, 6];
  const spells = faces.filter((face) => takesEffect(run(cast({ ...casting, gates }), scriptedDice([5, 4, face]))));
  expect(spells).toEqual(faces.slice(-count));
  expect(faces.filter((face) => run(loose(area), scriptedDice([face])).drift)).toEqual(spells);
  expect(castChance({ ...casting, gates }) / castChance(casting)).toBeCloseTo(count / 6);
});
