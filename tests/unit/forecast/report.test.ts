import fc from "fast-check";
import { expect, test } from "vitest";
import { diceFor, lot } from "../../../module/rules/forecast/lots.ts";
import { meanOf, shareOf } from "../../../module/rules/forecast/margins.ts";
import { Simulation } from "../../../module/rules/forecast/simulation.ts";
import { attackOdds, forecast, scriptedDice } from "../../../module/rules/index.ts";
import { encounterOf } from "../../../module/rules/public/forecast.ts";
import { DAMAGE_TYPES } from "../../../module/rules/terms.ts";
import { attributes, DUMMY, SOLDIER } from "./fighters.ts";

/** Within four standard errors, which a right answer misses once in 15,000 seeds. */
function expectChance(count, trials, exact) {
  expect(Math.abs(count / trials - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / trials));
}

test.each([
  ["standing passive", undefined, { damage: 7, type: "slashing", potencia: 1 }],
  ["rolling a defence", { rank: 3 }, { damage: 6, type: "bludgeoning" }],
  ["against a killing blow", undefined, { damage: 15, type: "piercing" }],
])("one blow agrees with the exact odds, %s", (_name, defence, weapon) => {
  const attacker = { attributes: attributes({ agilidade: 6 }), rd: {} };
  const target = { ...DUMMY, attributes: attributes({ agilidade: 7, forca: 1 }), rd: { torso: 6, leftArm: 8 } };
  const fights = 6000;
  const { sides } = forecast({
    sides: [
      [{ ...attacker, rank: 3, weapon, secondaries: { reflexos: 99 } }],
      [{ ...target, defence: defence && { ...defence, policy: "always" } }],
    ],
    fights,
    rounds: 1,
    actions: 1,
  });
  const { hit, levels } = attackOdds({ attacker, target, rank: 3, weapon, defence });
  const { dead, dying, maimed, wounded } = sides[1].fighters[0];
  const lasting = hit - (levels.none ?? 0) - (levels.tonto ?? 0) - (levels.atordoado ?? 0);
  expect(lasting).toBeGreaterThan(0.1);
  expectChance(dead.count + dying.count + maimed.count + wounded.count, fights, lasting);
  expectChance(dead.count, fights, levels.morte ?? 0);
  // With Força 1, any lasting wound lays the target low.
  expect(sides[0].wins.count).toBeGreaterThanOrEqual(dead.count + dying.count + maimed.count + wounded.count);
});

const SKIRMISH = { sides: [[{ ...SOLDIER, count: 2 }], [SOLDIER, DUMMY]], fights: 120, seed: 7 };

test("the same seed gives the same report, and another seed another", () => {
  const before = structuredClone(SKIRMISH);
  expect(forecast(SKIRMISH)).toEqual(forecast(SKIRMISH));
  expect(forecast({ ...SKIRMISH, seed: 8 }).sides).not.toEqual(forecast(SKIRMISH).sides);
  expect(SKIRMISH).toEqual(before);
});

test("playing in chunks changes nothing", () => {
  const whole = forecast(SKIRMISH);
  const chunked = fc.property(fc.array(fc.nat(70), { maxLength: 5 }), (chunks) => {
    const simulation = new Simulation(encounterOf(SKIRMISH));
    for (const chunk of chunks) simulation.play(chunk);
    expect(simulation.play().report()).toEqual(whole);
  });
  fc.assert(chunked, { seed: 1, numRuns: 8 });
});

test("equal sides win equally often, even when every initiative ties", () => {
  const encounter = encounterOf({ sides: [[SOLDIER], [SOLDIER]], fights: 2000 });
  const { sides } = new Simulation({ ...encounter, rules: { ...encounter.rules, initiativeDice: 0 } }).play().report();
  expectChance(sides[0].wins.count, sides[0].wins.count + sides[1].wins.count, 0.5);
});

test("copies of a fighter fare as that many separate ones do", () => {
  const [copies, separate] = [[{ ...SOLDIER, count: 2 }], [SOLDIER, SOLDIER]].map(
    (side) => forecast({ sides: [side, [SOLDIER]], fights: 200 }).sides[0],
  );
  expect(copies.wins).toEqual(separate.wins);
  expect(copies.wins.low).toBeGreaterThan(0.6);
  expect(copies.fighters[0].wounded).toEqual(separate.fighters[0].wounded);
});

test("a fight that nobody can win is a draw at the round limit", () => {
  const wall = { ...DUMMY, weapon: { damage: 0, type: "fire", hands: 0 }, rd: { torso: 9 } };
  const { draws, rounds } = forecast({ sides: [[wall], [wall]], fights: 5, rounds: 4 });
  expect(draws.count).toBe(5);
  expect(rounds.ends.map(({ count }) => count)).toEqual([0, 0, 0, 5]);
});

test("any encounter plays out under any settings, and every fight is counted once", () => {
  const fighter = fc.record({
    attributes: fc.integer({ min: 1, max: 14 }).map((n) => attributes({ forca: n, intelecto: 12, porte: 12 })),
    rank: fc.nat(5),
    count: fc.integer({ min: 1, max: 2 }),
    weapon: fc.option(
      fc.record({ damage: fc.nat(10), type: fc.constantFrom(...DAMAGE_TYPES), hands: fc.nat(2), ranged: fc.boolean() }),
    ),
    defence: fc.option(fc.record({ rank: fc.nat(5), shield: fc.nat(2) })),
  });
  const side = fc.array(fighter, { minLength: 1, maxLength: 2 });
  const played = fc.property(side, side, fc.boolean(), fc.nat(), (first, second, flag, seed) => {
    const encounter = encounterOf({ sides: [first, second], fights: 15, seed });
    const wounds = { ...encounter.rules.wounds, accumulate: flag, worseOrganOnly: flag };
    const rules = { ...encounter.rules, wounds, keepBetterDefence: flag };
    const { sides, draws, rounds } = new Simulation({ ...encounter, rules }).play().report();
    expect(sides[0].wins.count + sides[1].wins.count + draws.count).toBe(15);
    expect(rounds.ends.reduce((sum, { count }) => sum + count, 0)).toBe(15);
  });
  fc.assert(played, { seed: 1, numRuns: 60 });
});

test("the margins are Wilson's", () => {
  expect(shareOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(shareOf(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(0.1611, 4) });
  expect(shareOf(20, 20)).toMatchObject({ low: expect.closeTo(0.8389, 4), high: 1 });
  expect(meanOf([1, 0, 1], 2)).toEqual({ mean: 2, margin: expect.closeTo(1.96, 3) });
  expect(meanOf([1], 1).margin).toBeNull();
});

test("a lot draws again what doesn't divide evenly, and neighbouring seeds share no fight", () => {
  expect([[1], [4], [5, 6, 2]].map((faces) => lot(4, scriptedDice(faces)))).toEqual([0, 3, 1]);
  const opening = (dice) => Array.from({ length: 16 }, () => dice.d6()).join("");
  const fights = [0, 1, 2].flatMap((seed) => Array.from({ length: 50 }, (_, fight) => opening(diceFor(seed, fight))));
  expect(new Set(fights).size).toBe(150);
});

const against = (changes) => ({ sides: [[SOLDIER], [DUMMY, { ...SOLDIER, ...changes }]] });

test.each([
  ["request must be an object", null],
  ["request.sides must be", {}],
  ["request.sides.length must be 2", { sides: [[SOLDIER]] }],
  ["request.sides[0] must be an array", { sides: [SOLDIER, [SOLDIER]] }],
  ["the number of fighters in request.sides[1] must be", { sides: [[SOLDIER], []] }],
  ["the number of fighters in request.sides[1] must be", against({ count: 50 })],
  ["request.fights must be", { ...against(), fights: 0 }],
  ["request.seed must be", { ...against(), seed: 1.5 }],
  ["request.rounds must be", { ...against(), rounds: "3" }],
  ["request.actions must be", { ...against(), actions: NaN }],
  ["request.sides[1][1].attributes.agilidade must be", against({ attributes: {} })],
  ["request.sides[1][1].name must be", against({ name: 3 })],
  ["request.sides[1][1].count must be", against({ count: 0 })],
  ["request.sides[1][1].rank must be", against({ rank: 6 })],
  ["each key of request.sides[1][1].secondaries must be", against({ secondaries: { courage: 3 } })],
  ["request.sides[1][1].weapon.type must be", against({ weapon: { damage: 3, type: "sharp" } })],
  ["request.sides[1][1].weapon.hands must be", against({ weapon: { ...SOLDIER.weapon, hands: 3 } })],
  ["request.sides[1][1].weapon.ranged must be", against({ weapon: { ...SOLDIER.weapon, ranged: "yes" } })],
  ["request.sides[1][1].defence.policy must be", against({ defence: { rank: 1, policy: "ask" } })],
])("%s", (message, request) => {
  expect(() => forecast(request)).toThrow(message);
});
