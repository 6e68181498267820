import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { attackRating, UNTRAINED } from "../../../module/rules/attack/arms.ts";
import { protectionOf } from "../../../module/rules/attack/harm.ts";
import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { distance, passiveDefence, testRating } from "../../../module/rules/model/figures.ts";
import { totalOf } from "../../../module/rules/parts.ts";
import { barredBy, shelterFrom } from "../../../module/variants/conditions/rules/bearing.ts";
import { groundOf } from "../../../module/variants/conditions/rules/ground.ts";
import { begin, beginAll, onset } from "../../../module/variants/conditions/rules/onset.ts";
import { canRecover } from "../../../module/variants/conditions/rules/pools.ts";
import { REMEDIES, suitedBy, treat, unsplinted } from "../../../module/variants/conditions/rules/remedies.ts";
import { ALL_GRADES, KINDS, rowOf, slugOf } from "../../../module/variants/conditions/rules/table.ts";
import { readLanguage } from "../../../tools/build/system.ts";
import { active, after, fresh, graded, having, meeting, modelOf, names, NO_SENSES, pv } from "./helpers.ts";

/** All that can be seen of a model in a round. */
function observe(sufferer, round = 0) {
  const [model, own] = [modelOf(sufferer, round), active(sufferer, round)];
  const [striking, struck] = [meeting({ attacker: own }), meeting({ target: own })];
  const needs = ({ gates }) => gates.map((gate) => gate.needs).join();
  return {
    test: testRating(model, "intelecto").total,
    attack: attackRating(model, UNTRAINED).total,
    damage: 9 + totalOf(striking.damage),
    passive: passiveDefence(model).total + totalOf(struck.passive),
    taxa: distance(model, "taxa").total,
    holds: model.state.can.hold.right,
    cannotAct: model.state.cannotAct,
    defends: !model.state.cannotAct && !model.influences.some(({ defenceless }) => defenceless),
    barred: ["attack", "move", "spell", "hide"].filter((purpose) => barredBy(own, purpose)).join(),
    ownDie: needs(striking),
    meleeDie: needs(struck),
    shotDie: needs(meeting({ target: own, melee: false })),
    certain: struck.certain,
    sheltered: [false, true].filter((magical) => shelterFrom(own, magical)).length,
    recovers: canRecover(sufferer, round * 10),
  };
}

const WELL = observe(fresh());
const rolls = (by) => ({ test: 6 + by, attack: 6 + by });
const idle = (reason) => ({ cannotAct: `other.${reason}`, defends: false });
const ABLAZE = { defends: false, barred: "attack,move,spell,hide" };
const MUTILATED = { attack: 2, passive: 2, holds: false };
const haemorrhages = (kind, remedy) => [
  ...[1, 2, 3].map((level) => [`${kind}-${level}`, rolls(-level), level, remedy]),
  [`${kind}-4`, idle("haemorrhage"), 5, remedy],
  [`${kind}-5`, idle("haemorrhage"), 10, remedy],
];

// Its name, how it differs from a well model, the PV that its first round costs, and its rounds or what ends it.
const CASES = [
  ["amputation", { holds: false }, 0, "never"],
  ["anxiety", rolls(-1), 0, "gm"],
  ["frightened", { attack: 5 }, 0, 1],
  ["stun", { defends: false, ownDie: "6", certain: true }, 0, 1],
  ["blessing", { passive: 8 }, 0, 3],
  ["prone", { ...rolls(-2), shotDie: "4" }, 0, "standUp"],
  ...[1, 2, 3, 4].map((grade) => [`camouflage-${grade}`, { passive: 8 }, 0, 1]),
  ...[1, 2].map((grade) => [`blindness-${grade}`, { ownDie: "4" }, 0, "gm"]),
  ["cover-1", { meleeDie: "4", shotDie: "4" }, 0, "gm"],
  ["cover-2", { sheltered: 2 }, 0, "gm"],
  ["freezing-1", {}, 0, 3],
  ["freezing-2", {}, 0, 5],
  ["controlled", {}, 0, "breakFree"],
  ...[1, 2, 3, 5].map((damage, index) => [`poisoned-${index + 1}`, { recovers: false }, damage, 6]),
  ["exhaustion", { ...idle("exhausted"), passive: 3 }, 0, 1],
  ["drained", { barred: "spell" }, 0, 1],
  ["flanking", { attack: 7 }, 0, "gm"],
  ["fracture", { attack: 4, passive: 4, damage: 4 }, 0, "gm"],
  ["mutilation-1", MUTILATED, 0, "gm"],
  ["mutilation-2", MUTILATED, 0, "never"],
  ["fury", { attack: 8, passive: 3, defends: false, barred: "spell,hide" }, 0, 2],
  ...haemorrhages("haemorrhage", "surgery"),
  ...haemorrhages("internal", "potion"),
  ["immobilised", { ...ABLAZE, passive: 3, taxa: 0 }, 0, "escape"],
  ...[0, 3, 6].map((damage, index) => [`fire-${index + 1}`, ABLAZE, damage, "extinguish"]),
  ["incorporeal", { sheltered: 1 }, 0, 2],
  ["curse", rolls(-2), 0, 3],
  ["burn-1", { attack: 5, passive: 4 }, 0, 2],
  ["burn-2", { attack: 5, passive: 3 }, 0, 4],
  ["burn-3", { attack: 4, passive: 1 }, 0, 8],
  ["paralysis-1", { holds: false }, 0, 3],
  ["paralysis-2", { ...idle("paralysed"), passive: 0 }, 0, 3],
  ["brink", rolls(1), 0, 2],
  ["height", { attack: 7 }, 0, "gm"],
  ...[1, 2, 3].map((grade) => [`bleeding-${grade}`, {}, 0, "staunch"]),
  ["drowsy", rolls(-1), 0, 3],
  ["suffocation-1", {}, 5, "gm"],
  ["suffocation-2", {}, 0, "gm"],
  ["deafness", rolls(-1), 0, 2],
  ["trance", { defends: false, barred: "attack" }, 0, 2],
];

test.each(CASES)("%s has its effect, and its end", (name, differences, damage, ending) => {
  const sufferer = having(name);
  expect(observe(sufferer)).toEqual({ ...WELL, ...differences });
  expect(100 - pv(after(sufferer, 1, [6, 6]))).toBe(damage);
  if (typeof ending === "number") {
    expect(names(sufferer, ending)).toEqual([name]);
    expect(names(sufferer, ending + 1)).toEqual([]);
    expect(observe(sufferer, ending + 1)).toEqual(WELL);
    return;
  }
  expect(names(sufferer, 100_000)).toEqual([name]);
  const ended = ending in REMEDIES ? treat(sufferer, ending, 10, 0) : begin(sufferer, graded("fit"), 10);
  expect(names(ended, 1)).toEqual(ending === "never" ? [name] : []);
  // Before that, as after a rewind, it still holds.
  expect(names(ended, 0)).toEqual([name]);
});

test("every grade is among the cases, in the compendium, and named in both languages", async () => {
  const slugs = ALL_GRADES.map(slugOf);
  const tested = [...CASES.map(([name]) => name), "fit", "faint", "confusion"];
  expect(tested.map((name) => `cond-${name}`).sort()).toEqual(slugs.toSorted());
  const pack = Object.entries(parse(readFileSync("packs/conditions/combatCondition.yml", "utf8")));
  expect(pack.map(([slug]) => slug)).toEqual(slugs);
  expect(pack.map(([, { kind, grade = 1 }]) => ({ kind, grade }))).toEqual(ALL_GRADES);

  const strings = await readLanguage("en");
  const reasons = ALL_GRADES.flatMap((one) => [rowOf(one), rowOf(one).later].flatMap((row) => row?.cannotAct ?? []));
  const keys = [
    ...KINDS.map((kind) => `Name.cond-${kind}`),
    ...reasons.flatMap((reason) => [`CannotAct.other.${reason}`, `Refusal.cannotAct.other.${reason}`]),
    ...Object.keys(REMEDIES).flatMap((id) => [`Cond.remedy.${id}.name`, `Cond.remedy.${id}.hint`]),
  ];
  expect(keys.filter((key) => !strings[`ULTENOR.${key}`])).toEqual([]);
});

test("a faint lies helpless for two rounds, loses a third, and leaves the model prone", () => {
  const seen = [0, 2, 3, 4].map((round) => observe(having("faint"), round));
  expect(seen.map(({ cannotAct }) => cannotAct)).toEqual(["other.faint", "other.faint", "other.waking", null]);
  expect(seen.map(({ passive }) => passive)).toEqual([0, 0, 6, 6]);
  expect(names(having("faint"), 4)).toEqual(["prone"]);
});

test("a whole body takes two rounds to freeze, and can resist", () => {
  const frozen = [2, 3, 5].map((round) => modelOf(having("freezing-2"), round).state.helpless);
  expect(frozen).toEqual([false, true, true]);
  expect(names(treat(having("freezing-2"), "resistIce", 0, 0))).toEqual([]);
  expect(suitedBy(having("freezing-1"), "resistIce", 0, 0)).toEqual([]);
});

test.each([1, 2, 3])("Confusão lasts %i rounds on its d3", (rounds) => {
  const sufferer = beginAll(fresh(), run(onset(graded("confusion"), false), scriptedDice([2 * rounds])), 0);
  expect([names(sufferer, rounds), names(sufferer, rounds + 1)]).toEqual([["confusion"], []]);
});

test("different conditions stack, the same one refreshes, and each part names its reason", () => {
  const both = begin(having("curse", {}, having("drowsy")), graded("curse"), 20);
  expect(testRating(modelOf(both, 2), "vigor").parts.map(({ slug, amount }) => [slug, amount])).toEqual([
    [undefined, 6],
    ["cond-drowsy", -1],
    ["cond-curse", -2],
  ]);
  expect(names(both, 5)).toEqual(["curse"]);
  expect(names(having("blessing", { rounds: 1 }), 2)).toEqual([]);
  expect(begin(fresh(), graded("poisoned-5"), 0)).toEqual(fresh());
});

test("a leg's fracture halves Taxa, its loss ends walking, and the other arm strikes in full", () => {
  expect(observe(having("fracture", { location: "leftLeg" }))).toMatchObject({ taxa: 5, damage: 9 });
  expect(observe(having("fracture", { location: "leftArm" }))).toMatchObject({ taxa: 10, damage: 9 });
  expect(observe(having("amputation", { location: "leftLeg" }))).toMatchObject({ taxa: 0, holds: true });
});

test("only magical damage gets through to the incorporeal, even from a template", () => {
  const rd = (magical) => totalOf(protectionOf(modelOf(having("incorporeal")), magical).toughness);
  expect([rd(false), rd(true)]).toEqual([999, 0]);
});

test.each([
  ["scent", [0, 0, 0, 2]],
  ["lowLight", [2, 0, 2, 2]],
  ["night", [2, 2, 0, 2]],
  ["seeker", [1, 1, 1, 1]],
])("against %s, the grades of camouflage are worth %j", (sense, worth) => {
  const senses = { ...NO_SENSES, [sense]: true };
  const met = [1, 2, 3, 4].map((grade) => meeting({ senses, target: active(having(`camouflage-${grade}`)) }));
  expect(met.map(({ rolled }) => totalOf(rolled))).toEqual(worth);
});

describe("the table", () => {
  const base = (x, y, elevation = 0) => ({ x, y, diameter: 2, facing: 0, elevation });
  test.each([
    ["an ally opposite", base(0, 2), [base(0, -2)], ["flanking"]],
    ["an ally beside", base(0, 2), [base(2, 0)], []],
    ["an ally out of contact", base(2, 0), [base(-3, 0)], []],
    ["a shot from afar", base(0, 9), [base(0, -2)], []],
    ["a higher base", base(0, 9, 3), [], ["height"]],
    ["a lower base", base(0, 9, -3), [], []],
  ])("with %s", (_name, attacker, allies, marks) => {
    expect(groundOf(attacker, base(0, 0), allies, 0.1)).toEqual(marks);
  });

  test("gives +1 for each, but not on top of the same condition set by hand", () => {
    const marks = ["flanking", "height"];
    expect(totalOf(meeting({ marks }).attack)).toBe(2);
    expect(totalOf(meeting({ marks, attacker: active(having("flanking")) }).attack)).toBe(1);
  });
});

describe("remedies", () => {
  test("a tourniquet holds an external haemorrhage at 1, and does nothing for an internal one", () => {
    expect(names(treat(having("haemorrhage-4"), "tourniquet", 0, 0), 1000)).toEqual(["haemorrhage-1"]);
    expect(suitedBy(having("internal-4"), "tourniquet", 0, 0)).toEqual([]);
  });

  test("an antidote ends poison, and camouflage is renewed", () => {
    expect(pv(after(treat(having("poisoned-4"), "antidote", 0, 0), 9))).toBe(100);
    expect(names(treat(having("camouflage-3"), "renew", 10, 0), 2)).toEqual(["camouflage-3"]);
  });

  test.each([
    ["burn-1", 1, 0, 0],
    ["burn-1", 2, 0, 2],
    ["burn-2", 1, 0, 2],
    ["burn-3", 1, 2, 8],
    ["burn-3", 1, 3, 4],
  ])("%s, dressed in round %i at rank %i, lasts to round %i", (name, round, rank, last) => {
    const dressed = treat(having(name), "dress", round * 10, rank);
    expect([names(dressed, last), names(dressed, last + 1)]).toEqual([[name], []]);
  });

  test("a fracture that the GM gave an end keeps it through a fight", () => {
    const whole = having("fracture");
    const timed = { ...whole, facts: whole.facts.map((fact) => ({ ...fact, end: 30 })) };
    expect([names(unsplinted(timed, 10), 2), names(unsplinted(timed, 10), 3)]).toEqual([["fracture"], []]);
  });

  test.each(["fracture", "mutilation-1"])("a splinted %s heals in a week, unless it fights", (name) => {
    const [splinted, week] = [treat(having(name), "splint", 0, 0), 7 * 8640];
    expect([names(splinted, week - 1), names(splinted, week)]).toEqual([[name], []]);
    expect(names(unsplinted(splinted, 50), week)).toEqual([name]);
    expect(suitedBy(having("mutilation-2"), "splint", 0, 0)).toEqual([]);
  });
});
