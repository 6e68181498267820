import { describe, expect, test } from "vitest";
import { strike } from "../../module/rules/attack/blow.ts";
import { land } from "../../module/rules/attack/damage.ts";
import { neededToHit, wouldDefend } from "../../module/rules/attack/to-hit.ts";
import { replay } from "../../module/rules/dice/tape.ts";
import { resolveAttack, scriptedDice } from "../../module/rules/index.ts";
import { testRating } from "../../module/rules/model/figures.ts";
import { WHOLE_BODY_TYPES } from "../../module/rules/terms.ts";
import { blow, guard, model, piece, plainAttack, played, struck, sword, under } from "./attack-fixtures.ts";
import { hit, stateOf } from "./wounds/fixtures.ts";

const needed = (extra, defenceRoll) => neededToHit(blow(extra).toHit, defenceRoll).total;
const damage = (extra) => played(land(blow(extra).impact), [5]).damage;
const wearing = (...armour) => model({ armour });
const trait = (target, amount) => ({ modifiers: [{ name: "Trait", target, amount }] });

describe("to hit", () => {
  test("the number needed hits, and one less misses without a location roll", () => {
    expect(resolveAttack(plainAttack(), scriptedDice([3, 3, 5]))).toMatchObject({ needed: 6, hit: true, damage: 7 });
    const miss = { needed: 6, total: 5, hit: false, location: null, damage: 0, level: "none" };
    expect(resolveAttack(plainAttack(), scriptedDice([3, 2]))).toEqual(miss);
  });

  test("a rolled defence replaces Agilidade even when lower, unless the better is kept", () => {
    expect([3, 9].map((rolled) => needed({ guard: guard() }, rolled))).toEqual([3, 9]);
    expect([3, 9].map((rolled) => needed({ guard: guard({ keepBetter: true }) }, rolled))).toEqual([6, 9]);
  });

  test("a target with the best odds defends only when that helps", () => {
    const defends = (agilidade) =>
      wouldDefend(
        blow({ target: model({ stats: { ...model().stats, agilidade } }), guard: guard({ policy: "best" }) }).toHit,
      );
    expect([defends(4), defends(9)]).toEqual([true, false]);
  });

  test("a target that is asked answers before any dice", () => {
    const asked = { guard: guard({ policy: "ask" }) };
    expect(replay(strike(blow(asked)), []).request).toMatchObject({ purpose: "defend", by: "target" });
    expect(struck(asked, [0, 2, 3]).attack).toMatchObject({ defence: null, needed: { total: 6 } });
    expect(struck(asked, [1, 6, 5, 2, 3]).attack).toMatchObject({ defence: { total: 11 }, needed: { total: 11 } });
  });

  test("a failed grip loses the attack before the target is asked", () => {
    const grip = { roller: { rank: 0, parts: [] }, difficulty: [{ reason: "injury", amount: 1 }] };
    const start = () => strike({ ...blow({ guard: guard({ policy: "ask" }) }), grip });
    expect(played(start(), [3, 3])).toMatchObject({ attack: null, harm: null });
    expect(replay(start(), [3, 4]).request.purpose).toBe("defend");
  });

  test("a helpless target's defence is 0, whatever its size", () => {
    expect(needed({ target: model({ state: under("knockedOut"), size: "minimo" }) })).toBe(0);
  });

  test("lying prone costs 2 to attack and to either defence", () => {
    const prone = model({ state: under("prone") });
    const rolled = needed({ target: prone, guard: guard() }, 7);
    expect([needed({ attacker: prone }), needed({ target: prone }), rolled]).toEqual([8, 4, 5]);
  });

  test("wounds lower attacks and both defences, but not damage or secondary attributes", () => {
    const hurt = model({ state: stateOf(hit("torso piercing 8")) });
    const rolled = needed({ target: hurt, guard: guard() }, 7);
    expect([needed({ attacker: hurt }), needed({ target: hurt }), rolled]).toEqual([10, 2, 3]);
    expect([damage({ attacker: hurt }), testRating(hurt, "vigor").total]).toEqual([8, 3]);
  });

  test("Fadiga lowers rolls, and so not the passive defence", () => {
    const tired = model({ state: stateOf([], 0, { fadiga: 2 }) });
    expect([needed({ attacker: tired }), needed({ target: tired })]).toEqual([8, 6]);
  });
});

describe("sizes", () => {
  test.each([
    ["minusculo", 0, 5],
    ["minimo", 0, 5],
    ["miudo", 2, 7],
    ["pequeno", 4, 9],
    ["medio", 6, 11],
    ["grande", 8, 13],
    ["enorme", 10, 15],
    ["imenso", 12, 17],
    ["colossal", 12, 17],
  ])("a %s attacker needs %i against a Médio, and a sword's 11 becomes %i", (size, number, dealt) => {
    const engagement = { attacker: model({ size }), arms: sword() };
    expect([needed(engagement), damage(engagement)]).toEqual([number, dealt]);
  });

  test("being smaller helps a rolled defence only with the setting", () => {
    const against = (withSize) => needed({ attacker: model({ size: "grande" }), guard: guard({ withSize }) }, 7);
    expect([against(false), against(true)]).toEqual([7, 9]);
  });
});

describe("damage", () => {
  test("the location die runs from the left leg to the head, and meets that location's RD", () => {
    const rd = { leftLeg: 1, rightLeg: 2, leftArm: 3, rightArm: 4, torso: 5, head: 9 };
    const attack = plainAttack({ target: { ...plainAttack().target, rd } });
    const results = [1, 2, 3, 4, 5, 6].map((face) => resolveAttack(attack, scriptedDice([6, 6, face])));
    expect(results.map(({ location }) => location)).toEqual(Object.keys(rd));
    expect(results.map(({ damage }) => damage)).toEqual([6, 5, 4, 3, 2, 0]);
    expect(results[5]).toMatchObject({ hit: true, level: "none" });
  });

  test("unarmed is 3 + Força of bludgeoning; Artista Marcial makes it 6, and helps no weapon", () => {
    const attacker = model(trait("unarmed", 3));
    expect([damage({}), damage({ attacker }), damage({ attacker, arms: sword() })]).toEqual([8, 11, 11]);
    expect(blow().impact.type).toBe("bludgeoning");
  });

  test("Potência lowers armour to no less than 0, and never the RD of size", () => {
    const through = (potencia, size = "medio") =>
      damage({ arms: sword({ potencia }), target: model({ size, armour: [piece(3)] }) });
    expect([through(0), through(2), through(3), through(9), through(9, "grande")]).toEqual([8, 10, 11, 11, 9]);
  });

  test("the best piece counts, unless it is broken", () => {
    expect(damage({ target: wearing(piece(2), piece(5), piece(3)) })).toBe(3);
    expect(damage({ target: wearing(piece(2), piece(5, { durability: 0 })) })).toBe(6);
    expect(damage({ target: wearing(piece(5, { durability: 1 })) })).toBe(3);
  });

  test.each(WHOLE_BODY_TYPES)("%s rolls no location and meets the torso's RD", (type) => {
    const target = { ...plainAttack().target, rd: { torso: 5, head: 1 } };
    const result = resolveAttack(plainAttack({ target, weapon: { damage: 2, type } }), scriptedDice([6, 6]));
    expect(result).toMatchObject({ hit: true, location: null, damage: 2 });
  });

  test("magical damage meets magical armour alone: no mundane piece, size or hide", () => {
    const target = model({ size: "grande", armour: [piece(5), piece(1, { magical: true })], ...trait("rd", 1) });
    expect([true, false].map((magical) => damage({ target, arms: sword({ magical }) }))).toEqual([10, 3]);
  });

  test("damage past the table reads its last row", () => {
    const attack = plainAttack({ weapon: { damage: 500, type: "piercing" } });
    expect(resolveAttack(attack, scriptedDice([6, 6, 5]))).toMatchObject({ damage: 505, level: "morte" });
  });
});
