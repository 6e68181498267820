import { describe, expect, test } from "vitest";
import { run, scriptedDice, seededDice } from "../../../module/rules/dice/sources.ts";
import { overwhelms } from "../../../module/variants/conditions/rules/hits.ts";
import { begin } from "../../../module/variants/conditions/rules/onset.ts";
import { pass, skip } from "../../../module/variants/conditions/rules/passage.ts";
import { shiftPool } from "../../../module/variants/conditions/rules/pools.ts";
import { leftIn } from "../../../module/variants/conditions/rules/sufferer.ts";
import { after, fresh, having, hit, hits, names, pv } from "./helpers.ts";

/** Enough for any number of d12 that show 12, and change no bleeding. */
const TWELVES = Array(40).fill(6);

describe("rounds", () => {
  test("a condition given again after a rewind never holds twice", () => {
    const twice = having("poisoned-1", {}, begin(fresh(), { kind: "poisoned", grade: 2 }, 20));
    expect([1, 2, 3].map((round) => names(twice, round))).toEqual([["poisoned-1"], ["poisoned-2"], ["poisoned-2"]]);
    expect(pv(after(twice, 3)) - pv(after(twice, 4))).toBe(2);
  });

  test.each([
    ["poisoned-2", [2, 4, 6, 8, 10, 12, 12]],
    ["suffocation-2", [0, 0, 5, 10]],
    ["bleeding-1", [0, 0, 0, 0, 0, 0]],
    ["bleeding-2", [0, 0, 1, 1, 1, 2]],
    ["bleeding-3", [0, 1, 1, 2]],
  ])("%s has cost %j", (name, lost) => {
    expect(lost.map((_, index) => 100 - pv(after(having(name), index + 1, TWELVES)))).toEqual(lost);
  });

  test.each([
    ["bleeding-1", 4],
    ["bleeding-2", 3],
    ["bleeding-3", 1],
    ["fire-1", 2],
  ])("%s first rolls in round %i", (name, round) => {
    const rolls = (to) => run(pass(having(name), to * 10), scriptedDice(TWELVES)).rolls.length;
    expect([rolls(round - 1), rolls(round)]).toEqual([0, 1]);
  });

  test("a round happens once, however the clock goes", () => {
    const third = after(having("poisoned-1"), 3);
    expect(after(after(third, 1), 3)).toEqual(third);
    expect(pv(after(third, 4))).toBe(96);
    expect(pv(after(skip(third, 50), 6))).toBe(96);
  });

  test("a week at once is the same as round by round, and stops rolling", () => {
    const start = having("bleeding-2", {}, having("fire-1", {}, having("poisoned-3")));
    const dice = seededDice(4);
    let stepped = start;
    for (let round = 1; round <= 300; round++) stepped = run(pass(stepped, round * 10), dice).sufferer;
    const week = run(pass(start, 7 * 86_400), seededDice(4));
    const story = ({ facts }) => facts.map(({ kind, grade, at, endedAt }) => [kind, grade, at, endedAt]);
    expect(story(week.sufferer)).toEqual(story(stepped));
    expect(Object.values(week.damage).reduce((sum, amount) => sum + amount)).toBe(100);
    expect(week.rolls.length).toBeLessThan(20);
    // The fire burns on at 0 PV.
    expect(names(week.sufferer, 60_480).join()).toMatch(/fire/);
  });
});

describe("pools", () => {
  const losing = (amount, sufferer, pool = "pv") => shiftPool(sufferer, pool, -amount, 0);

  test.each([
    [3, 15, []],
    [3, 16, ["brink"]],
    [8, 12, []],
    [8, 13, ["brink"]],
    [3, 50, ["faint", "prone"]],
  ])("with Resistência Física %i, losing %i of 20 PV gives %j", (resistance, lost, expected) => {
    expect(names(losing(lost, fresh(20, resistance)))).toEqual(expected);
  });

  test("Perto da Morte comes only as the line is crossed", () => {
    expect(names(shiftPool(losing(16, fresh(20)), "pv", -1, 30), 3)).toEqual([]);
  });

  test.each([
    ["cf", "exhaustion"],
    ["pm", "drained"],
  ])("0 %s gives %s, until a point returns or a round's rest gives one", (pool, name) => {
    const spent = losing(10, fresh(), pool);
    expect(names(spent)).toEqual([name]);
    expect(names(shiftPool(spent, pool, 1, 0))).toEqual([]);
    expect([leftIn(after(spent, 2).vitals, pool), names(after(spent, 2), 2)]).toEqual([1, []]);
    const poisoned = after(having("poisoned-1", {}, spent), 3);
    expect([leftIn(poisoned.vitals, pool), names(poisoned, 3)]).toEqual([0, ["poisoned-1", name]]);
  });
});

describe("hits", () => {
  const blunt = { type: "bludgeoning", location: "leftArm" };
  const edged = { type: "slashing", location: "leftArm" };
  const head = { type: "piercing", location: "head" };

  test.each([
    ["one blunt critical", 1, blunt, []],
    ["two", 2, blunt, ["fracture"]],
    ["two that aren't critical", 2, { ...blunt, critical: false }, []],
    ["two that deal no damage", 2, { ...blunt, damage: 0 }, []],
    ["two edged", 2, edged, ["mutilation-1", "haemorrhage-2"]],
    ["three on the torso", 3, { ...edged, location: "torso" }, []],
    ["four on the torso", 4, { ...edged, location: "torso" }, ["internal-1"]],
    ["six on the torso", 6, { ...edged, location: "torso" }, ["internal-3"]],
    ["twelve on the torso", 12, { ...edged, location: "torso" }, ["internal-5"]],
    ["three on the head", 3, head, ["faint", "prone"]],
    ["a very heavy one", 1, { ...head, damage: 13 }, ["haemorrhage-1"]],
    ["one of fire", 1, { type: "fire" }, []],
    ["two of fire", 2, { type: "fire" }, ["fire-1"]],
    ["an overwhelming blow", 1, { ...blunt, critical: false, overwhelming: true }, ["faint", "prone"]],
  ])("%s", (_name, count, blow, expected) => {
    const sufferer = hits(count, blow);
    expect(names(sufferer)).toEqual(expected);
    expect(pv(sufferer)).toBe(100 - count * (blow.damage ?? 1));
  });

  test("criticals add up by place and sort, and other damage breaks a run on the head", () => {
    expect(names(hit(hit(hit(fresh(), blunt), edged), { ...blunt, location: "leftLeg" }))).toEqual([]);
    expect(names(hit(hit(hits(2, head), { ...blunt, critical: false }), head))).toEqual([]);
  });

  test.each([
    ["stun", "leftArm", 1],
    ["paralysis-2", "leftArm", 1],
    ["paralysis-1", "rightArm", 1],
    ["paralysis-1", "leftArm", 0],
    ["mutilation-1", "rightArm", 1],
    ["trance", "leftArm", 0],
  ])("under %s, a plain hit on the %s counts %i", (name, location, count) => {
    expect(hit(having(name), { ...blunt, location, critical: false }).vitals.criticals[location].blunt).toBe(count);
  });

  test.each([
    [
      [3, 1],
      ["internal-1", "amputation", "haemorrhage-3"],
    ],
    [
      [3, 6],
      ["internal-1", "amputation", "haemorrhage-4"],
    ],
    [[4], ["internal-1", "mutilation-1", "haemorrhage-2"]],
  ])("a limb mutilated again, on %j, leaves %j", (faces, expected) => {
    expect(names(hit(hits(3, edged), edged, scriptedDice(faces))).sort()).toEqual(expected.sort());
  });

  test("a critical of cold freezes a part, which a blunt blow shatters, or from the abdomen the whole body", () => {
    const frozen = (face, critical = true) => hit(fresh(), { type: "cold", critical }, scriptedDice([face]));
    expect([names(frozen(3)), names(frozen(5)), names(frozen(3, false))]).toEqual([["freezing-1"], ["freezing-2"], []]);
    expect(names(hit(frozen(3), { ...blunt, critical: false }))).toEqual(["mutilation-2", "haemorrhage-2"]);
  });

  test("an attack overwhelms from 2.5 times the defence", () => {
    const parts = [
      { reason: "base", amount: 6 },
      { reason: "agilidade", amount: 2, theirs: true },
      { reason: "agilidade", amount: -9 },
    ];
    const rolling = (total) => overwhelms({ needed: { total: -1, parts }, roll: { total } });
    expect([rolling(10), rolling(11)]).toEqual([false, true]);
  });
});
