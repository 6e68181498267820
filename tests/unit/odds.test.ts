import fc from "fast-check";
import { expect, test } from "vitest";
import { test as skillTest, passed } from "../../module/rules/dice/test.ts";
import { run } from "../../module/rules/dice/sources.ts";
import { attackOdds, chance, resolveAttack, rollSkill, scriptedDice } from "../../module/rules/index.ts";
import { testChance } from "../../module/rules/odds/skill.ts";
import { DAMAGE_TYPES, SIZES } from "../../module/rules/terms.ts";
import { everywhere, fighter, plainAttack } from "./attack-fixtures.ts";

const RANKS = [0, 1, 2, 3, 4, 5];
const SPARE = Array(12).fill(1);

/**
 * Brute force, sharing no code with the odds: plays every sequence of faces, and adds up the chance of each answer.
 * Sequences longer than `depth` are left out, and `unplayed` is their chance.
 */
function enumerate(play, depth) {
  const chances = {};
  let unplayed = 0;
  const visit = (faces) => {
    const script = scriptedDice([...faces, ...SPARE]);
    let used = 0;
    const answer = play({ d6: () => (used++, script.d6()) });
    const weight = 6 ** -faces.length;
    if (used <= faces.length) chances[answer] = (chances[answer] ?? 0) + weight;
    else if (faces.length === depth) unplayed += weight;
    else for (let face = 1; face <= 6; face++) visit([...faces, face]);
  };
  visit([]);
  return { chances, unplayed };
}

function expectBetween(exact, found = 0, unplayed) {
  expect(exact).toBeGreaterThanOrEqual(found - 1e-11);
  expect(exact).toBeLessThanOrEqual(found + unplayed + 1e-11);
}

test("chances that can be counted by hand", () => {
  expect([2, 7, 12, 13].map((needed) => chance(0, needed) * 36)).toEqual([36, 21, 1, 0].map((n) => expect.closeTo(n)));
  // Verde misses 3 only when a double 1 shows a third 1.
  expect(chance(1, 3)).toBeCloseTo(215 / 216, 12);
});

test.each(RANKS)("chance agrees with every sequence of faces at rank %i", (rank) => {
  for (const needed of [3, 7, 10, 12, 13, 14, 20]) {
    const { chances, unplayed } = enumerate((dice) => rollSkill(rank, dice, needed).total >= needed, 15);
    expect(unplayed).toBeLessThan(1e-7);
    expectBetween(chance(rank, needed), chances.true, unplayed);
  }
});

test("a higher rank never hurts, and a higher number never helps", () => {
  for (const rank of RANKS) {
    expect([chance(rank, -9999), chance(rank, 2), chance(rank, 9999)]).toEqual([1, 1, 0]);
    for (let needed = 2; needed <= 30; needed++) {
      expect(chance(rank, needed + 1)).toBeLessThanOrEqual(chance(rank, needed) + 1e-12);
      if (rank > 0) expect(chance(rank, needed)).toBeGreaterThanOrEqual(chance(rank - 1, needed) - 1e-12);
    }
  }
});

const RD = { leftLeg: 9, rightLeg: 1, leftArm: 2, torso: 3, head: 0 };
const SCORCH = { damage: 0, type: "impact" };

test.each([
  ["no rank, through uneven armour", { target: fighter(8, 5, { rd: RD }), weapon: { damage: 9, type: "piercing" } }],
  ["amarela, with size and Potência", { rank: 2, target: fighter(9, 5, { rd: RD, size: "grande" }) }],
  ["laranja, needing an explosion", { rank: 4, target: fighter(14), attacker: fighter(6, 2), weapon: SCORCH }],
  ["vermelha", { rank: 5, target: fighter(10), attacker: fighter(6, 2), weapon: SCORCH }],
  ["a rolled defence", { defence: { rank: 0 }, target: fighter(6, 5, { rd: RD, size: "pequeno" }) }],
  ["amarela against a verde defence", { rank: 2, defence: { rank: 1 }, attacker: fighter(4, 2), weapon: SCORCH }],
  ["an exploding defence", { defence: { rank: 3 }, attacker: fighter(12, 2), weapon: SCORCH }, 8],
])("attackOdds agrees with every sequence of faces: %s", (_name, changes, depth = 11) => {
  const attack = plainAttack({ weapon: { damage: 1, type: "slashing", potencia: 1 }, ...changes });
  const { chances, unplayed } = enumerate((dice) => {
    const { hit, level } = resolveAttack(attack, dice);
    return hit ? level : "miss";
  }, depth);
  const { miss = 0, ...levels } = chances;
  const odds = attackOdds(attack);
  expect(unplayed).toBeLessThan(6 ** (5 - depth));
  expectBetween(1 - odds.hit, miss, unplayed);
  expect(Object.keys(odds.levels).sort()).toEqual(Object.keys(levels).sort());
  for (const level of Object.keys(levels)) expectBetween(odds.levels[level], levels[level], unplayed);
});

test("a contest's chance agrees with every sequence of faces", () => {
  const worth = (amount) => [{ reason: "modifier", amount }];
  const contest = {
    roller: { rank: 2, parts: worth(7) },
    difficulty: worth(1),
    opponent: { rank: 2, parts: worth(-1) },
  };
  const { chances } = enumerate((dice) => passed(run(skillTest(contest), dice)), 8);
  expectBetween(testChance(contest), chances.true, 0);
});

test("the levels' chances add up to the chance of a hit", () => {
  const rank = fc.constantFrom(...RANKS);
  const figure = fc.nat(14);
  const anyFighter = fc
    .tuple(figure, figure, fc.record({ size: fc.constantFrom(...SIZES), rd: fc.record(everywhere(figure)) }))
    .map((figures) => fighter(...figures));
  const anyAttack = fc.record({
    ...{ attacker: anyFighter, target: anyFighter, rank, defence: fc.option(fc.record({ rank }), { nil: undefined }) },
    weapon: fc.record({ damage: figure, potencia: figure, type: fc.constantFrom(...DAMAGE_TYPES) }),
  });
  const property = fc.property(anyAttack, (attack) => {
    const { hit, levels } = attackOdds(attack);
    expect(Object.values(levels).reduce((a, b) => a + b, 0)).toBeCloseTo(hit, 12);
    expect(Math.min(Math.max(hit, 0), 1)).toBe(hit);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
