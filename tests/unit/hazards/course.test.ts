import { expect, test } from "vitest";
import { burnt } from "../../../module/rules/hazards/burn.ts";
import { cure, linger } from "../../../module/rules/hazards/cure.ts";
import { isKnown, phaseOf } from "../../../module/rules/hazards/exposure.ts";
import { lengthOf } from "../../../module/rules/hazards/lengths.ts";
import { againstParalysed } from "../../../module/rules/hazards/paralysis.ts";
import { chronicle } from "../../../module/rules/healing/chronicle.ts";
import { healedByMagic } from "../../../module/rules/healing/magic.ts";
import * as wounds from "../wounds/rules.ts";
import { withWeakness } from "../../../module/rules/wounds/weakness.ts";
import { after, DAY, disease, exposing, has, HOUR, levelsAt, patient, poison } from "../healing/fixtures.ts";
import { rolling, RULES, stateAt, struck } from "../healing/fixtures.ts";
import { hit, stored, translator } from "../wounds/fixtures.ts";

const THORNS = poison({ onset: lengthOf(2), potency: 2, level: "injuriado", difficulty: "moderado" });
const cured = (one, at) => cure(one, one.exposures[0], at);
const phase = (one, now) => phaseOf(one.exposures[0], one.body, now);

test("Thoren needs 10+ and rolls 5, is Injuriado two rounds later, and Ferido three after that", () => {
  const scratched = after(rolling(exposing(patient(), THORNS, { atContact: true })), 0, 0, 2, 3);
  expect(scratched.exposures[0].test).toEqual({ at: 0, needed: 10, total: 5 });
  expect(levelsAt(after(scratched, 0, 60), 10, 20, 40, 50)).toEqual(["none", "injuriado", "injuriado", "ferido"]);
});

test("the test comes at the onset, and a success ends the poison", () => {
  const waiting = after(rolling(exposing(patient(), THORNS)), 0, 10);
  expect(waiting.exposures[0].test).toBeNull();
  const resisted = after(waiting, 10, DAY, 4, 6);
  expect([phase(resisted, 10), phase(resisted, 20), resisted.body.wounds]).toEqual(["incubating", "resisted", []]);
  expect(phase(after(waiting, 10, 20, 4, 5), 20)).toBe("active");
});

test("Fadiga counts against the Vigor test, and wound levels don't", () => {
  const victim = patient(hit("arm bludgeoning 12"), { fadiga: 2 });
  expect(struck(poison(), { victim }).exposures[0].test.needed).toBe(10);
});

test("a secret exposure is known only once its symptoms show", () => {
  const known = (one, now) => isKnown(one.exposures[0], phase(one, now));
  const exposed = rolling(exposing(patient(), THORNS));
  const [sick, well] = [after(exposed, 0, 20, 1, 1), after(exposed, 0, 20, 6, 6)];
  expect([known(sick, 10), known(sick, 20), known(well, 20)]).toEqual([false, true, false]);
  const told = chronicle(sick, { from: 0, to: 20 }, RULES.wounds).filter(({ secret }) => !secret);
  expect(told).toContainEqual({ at: 20, change: "sickened", against: "poison", level: "injuriado" });
  expect(told.map(({ change }) => change)).not.toContain("tested");
});

test("the interval is rolled once, and each one is a level worse with no test, until it kills", () => {
  const exposed = rolling(exposing(patient(), poison({ level: "ferido", interval: lengthOf("1d6+2") })), 2);
  const sick = after(exposed, 0, DAY, 1, 1);
  expect(levelsAt(sick, 39, 40, 80, 120, 159, 160)).toEqual([
    "ferido",
    "duplamenteFerido",
    "muitoFerido",
    "incapacitado",
    "incapacitado",
    "morte",
  ]);
});

test("Fadiga comes again with each dose, as far as it can", () => {
  const sick = struck(poison({ fadiga: 1 }));
  expect([0, 29, 30, 150, DAY].map((now) => stateAt(sick, now).fadiga)).toEqual([1, 1, 2, 6, 6]);
  expect(stateAt(sick, 150)).toMatchObject({ cannotAct: "collapsed", nextChange: null });
  expect(stateAt(cured(sick, 40), DAY).fadiga).toBe(2);
});

test("stabilising doesn't stop a poison", () => {
  expect(wounds.needsStabilising(struck(poison({ level: "ferido" })).body, 10)).toBe(false);
});

test("inside its cloud it harms each round, and outside at its interval", () => {
  const inside = struck(poison({ level: "injuriado", fadiga: 1 }), { lingering: true });
  expect(levelsAt(inside, 10, 20)).toEqual(["ferido", "duplamenteFerido"]);
  const outside = linger(inside, inside.exposures[0], false, 10);
  expect(levelsAt(outside, 10, 39, 40, 70, 100)).toEqual([
    "ferido",
    "ferido",
    "duplamenteFerido",
    "muitoFerido",
    "incapacitado",
  ]);
  expect([39, 40].map((now) => stateAt(outside, now).fadiga)).toEqual([2, 3]);
  expect(levelsAt(outside, 129, 130)).toEqual(["incapacitado", "morte"]);
  expect(levelsAt(linger(outside, outside.exposures[0], true, 20), 29, 30)).toEqual(["ferido", "duplamenteFerido"]);
});

test("necrosis takes a level and the use of a limb, and in the end the limb", () => {
  const sick = struck(poison({ necrosis: "tissue" }), { location: "leftArm" });
  expect(stateAt(sick, 0)).toMatchObject({ level: "injuriado", can: { hold: { left: false, right: true } } });
  const holds = (at) => stateAt(healedByMagic(sick, at, 5), at).can.hold.left;
  expect([holds(110), holds(120)]).toEqual([true, false]);
  expect(stateAt(healedByMagic(sick, 110, 5), DAY).can.hold.left).toBe(true);
  expect(stateAt(struck(poison({ necrosis: "tissue" }), { faces: [4, 4] }), 0).can.walk).toBe(false);
});

test("the GM's healing averts the loss of a limb too", () => {
  const { body } = struck(poison({ necrosis: "tissue" }), { location: "leftArm" });
  const healed = body.wounds.map((wound) => ({ ...wound, ...wounds.heal(wound, 10, "magic") }));
  expect(stateAt(patient(healed), DAY)).toMatchObject({ level: "none", can: { hold: { left: true } } });
});

test.each([
  [[1], 10],
  [[2, 5], 30],
  [[3, 4], 60],
  [[4], 30],
  [[5, 3], 60],
  [[6], DAY],
])("on %j the paralysis lasts %i s, unconscious", (faces, length) => {
  for (const make of [poison, disease]) {
    const sick = struck(make({ paralysis: true, interval: lengthOf(2, "day") }), { faces });
    const down = (now) => has(sick, now, "paralysed") && has(sick, now, "unconscious");
    expect([0, length - 1, length, 2 * DAY].map(down)).toEqual([true, true, false, true]);
  }
});

test("bouts of paralysis go on for ever at no cost, and those that overlap are one", () => {
  const bouts = struck(poison({ paralysis: true }), { faces: [1] });
  const year = 365 * DAY;
  expect([year, year + 10].map((now) => stateAt(bouts, now).helpless)).toEqual([true, false]);
  expect(stateAt(bouts, year + 10).nextChange).toBe(year + 30);
  expect(chronicle(bouts, { from: 0, to: year }, RULES.wounds).length).toBeLessThan(10);
  expect(stateAt(struck(poison({ paralysis: true }), { faces: [4] }), year)).toMatchObject({
    helpless: true,
    nextChange: null,
  });
  expect(stateAt(cured(bouts, 5), 30)).toMatchObject({ helpless: false, nextChange: null });
});

test.each([
  [1, "injuriado", "ferido", 0, 0],
  [3, "ferido", "duplamenteFerido", 2, 3],
  [5, "muitoFerido", "incapacitado", 2, 3],
  [6, "injuriado", "ferido", 0, 0],
])("organ %i starts at %s, bars actions and worsens each round", (face, first, second, ...fadiga) => {
  const sick = struck(poison({ necrosis: "organ" }), { faces: [face] });
  expect(levelsAt(sick, 0, 10)).toEqual([first, second]);
  expect([0, 10].map((now) => stateAt(sick, now).fadiga)).toEqual(fadiga);
  expect([stateAt(sick, 0).cannotAct, stateAt(cured(sick, 0), 0).cannotAct]).toEqual(["disabled", null]);
});

test("a disease is resisted at its ND and level, and may run in days", () => {
  const fever = disease({
    level: "ferido",
    potency: 3,
    difficulty: "facil",
    onset: lengthOf(1, "day"),
    interval: lengthOf(12, "hour"),
  });
  const sick = after(rolling(exposing(patient(), fever)), 0, 2 * DAY, 4, 4);
  expect(sick.exposures[0].test).toEqual({ at: DAY, needed: 9, total: 8 });
  expect(levelsAt(sick, DAY - 1, DAY, DAY + 12 * HOUR)).toEqual(["none", "ferido", "duplamenteFerido"]);
  expect(has(sick, DAY, "diseased")).toBe(true);
});

test("a deadly disease kills at its onset, or waits for the GM", () => {
  const plague = disease({ level: "morte" });
  expect(stateAt(struck(plague), 0).dead).toBe(true);
  const hero = struck(plague, { victim: patient([], { deathNeedsConfirmation: true }) });
  expect(stateAt(hero, 0).dying.awaitingConfirmation).toBe(true);
  expect(stateAt(healedByMagic(hero, 10, 1), 10)).toMatchObject({ dying: null, level: "muitoFerido" });
});

test("the dead roll nothing", () => {
  const corpse = rolling(exposing(patient(hit("head slashing 20")), THORNS));
  expect(phase(after(corpse, 0, DAY), DAY)).toBe("averted");
});

test("a cure before the onset averts it, even one that was played before the clock went back", () => {
  const sick = after(rolling(exposing(patient(), { ...THORNS, fadiga: 1 })), 0, 20, 1, 1);
  expect(stateAt(cured(sick, 10), DAY)).toMatchObject({ level: "none", fadiga: 0, conditions: [] });
});

const frozen = (end) => {
  const fact = wounds.manualCondition({ status: "paralysed", at: 0, end });
  return patient([], { conditions: [stored({ ...fact, effects: withWeakness(fact.effects) })] });
};

test("the paralysed are helpless, and are attacked at +5, unless only their legs are", () => {
  expect(stateAt(frozen(30), 0)).toMatchObject({ cannotAct: "paralysed", helpless: true });
  expect([0, 30].map((now) => againstParalysed(frozen(30).body, now))).toEqual([
    [{ reason: "paralysedTarget", amount: 5 }],
    [],
  ]);
  expect(againstParalysed(patient(hit("impact 18")).body, 0)).toEqual([]);
});

test("whoever recovers counts as Injuriado until the next healing", () => {
  expect(stateAt(frozen(30), 30)).toMatchObject({ level: "injuriado", cannotAct: null, lasting: -2 });
  const freed = healedByMagic(frozen(null), 10, 1);
  expect([stateAt(freed, 10).level, stateAt(healedByMagic(freed, 20, 1), 20).level]).toEqual(["injuriado", "none"]);
});

test("a paralysis that was stored without its weakness leaves none", () => {
  const old = patient([], { conditions: [stored(wounds.manualCondition({ status: "paralysed", at: 0, end: 30 }))] });
  expect(stateAt(old, 30).level).toBe("none");
});

test("a fire with no listed damage does 1d6 + 2, on the fire column", () => {
  const impact = { damage: [], type: "fire", magical: false, potencia: 0, armour: [], toughness: [] };
  const burn = rolling(burnt(impact, { at: 0, primaryHand: "right", options: RULES.wounds }), 2);
  expect(burn).toMatchObject({ damage: 4, location: null, level: wounds.woundEntry("fire", null, 4).level });
});

test.each(["en", "pt-BR"])("all that a hazard does has words in %s", async (language) => {
  const t = await translator(language);
  const hazards = [
    { level: "ferido", fadiga: 2 },
    { paralysis: true },
    { necrosis: "tissue" },
    { necrosis: "kidneys" },
  ];
  for (const hazard of hazards.flatMap((fields) => [poison(fields), disease(fields)])) {
    const sick = struck(hazard, { location: "rightLeg", faces: hazard.paralysis ? [1] : [] });
    const { lines } = wounds.describeWound(sick.body.wounds[0], 10, t);
    const told = chronicle(sick, { from: 0, to: DAY, inclusive: true }, RULES.wounds);
    const texts = [
      ...lines.map(({ text }) => text),
      ...told.map((change) => wounds.describeChange(change, sick.body, t)),
    ];
    expect(new Set(lines.map(({ text }) => text)).size).toBe(lines.length);
    expect(texts.join()).not.toMatch(/undefined|NaN|Infinity/);
  }
});
