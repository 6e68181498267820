import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../../module/rules/dice/test.ts";
import { aided, firstAid, treatmentsFor, waitAfter } from "../../../module/rules/healing/first-aid.ts";
import { cure } from "../../../module/rules/hazards/cure.ts";
import { healedByMagic } from "../../../module/rules/healing/magic.ts";
import { begun, centreLength, currentStay, restable, restDue } from "../../../module/rules/healing/stays.ts";
import { runningEffects } from "../../../module/rules/wounds/course.ts";
import { hit } from "../wounds/fixtures.ts";
import { after, DAY, has, HOUR, levelsAt, patient, poison, rolling, RULES, stateAt, struck } from "./fixtures.ts";

const LEVELS = ["injuriado", "ferido", "duplamenteFerido", "muitoFerido", "incapacitado"];

/** A wound with a level and nothing else. */
const plain = (level) => ({ ...hit("arm bludgeoning 12")[0], level, effects: [] });
const hurt = (...levels) => patient(levels.map(plain));
const brokenArm = () => patient(hit("arm bludgeoning 12"));

const shows = ({ body }, now, subject) => runningEffects(body, now).some(({ effect }) => effect.subject === subject);

const aid = (treatment, rating, faces, doubles = true) => {
  const roller = { rank: 0, parts: [{ reason: "intelecto", amount: rating }] };
  const difficulty = [{ reason: treatment.difficulty, amount: DIFFICULTIES[treatment.difficulty] }];
  return rolling(firstAid({ aim: treatment.aim, test: { roller, difficulty }, doubles }), ...faces);
};

function treat(one, aim, at, faces, rating = 5) {
  const treatment = treatmentsFor(one, at).find((other) => other.aim === aim);
  return aided(one, treatment, aid(treatment, rating, faces), at);
}

const resting = (one, ...faces) =>
  begun(one, "stay", "resting", 0, rolling(restDue(restable(one.body, 0)[0]?.level ?? null, 0), ...faces));

const admitted = (one) => begun(one, "stay", "centre", 0, centreLength(one, 0, RULES));

test("levels and effects heal apart: a lost ear and its scar stay", () => {
  const maimed = patient(hit("head slashing 12"));
  for (const healed of [healedByMagic(maimed, 0, 5), after(admitted(maimed), 0, 3 * DAY)]) {
    expect([stateAt(healed, 3 * DAY).level, shows(healed, 3 * DAY, "severed")]).toEqual(["none", true]);
  }
  const scarred = healedByMagic(patient(hit("arm slashing 12")), 0, 5);
  expect([stateAt(scarred, 0).level, shows(scarred, 0, "scar")]).toEqual(["none", true]);
});

test("what only magic cures waits for magic", () => {
  const discharged = after(admitted(patient(hit("impact 18"))), 0, 9 * DAY);
  expect(stateAt(discharged, 9 * DAY)).toMatchObject({ level: "none", can: { walk: false } });
  expect(stateAt(healedByMagic(discharged, 9 * DAY, 0), 9 * DAY).can.walk).toBe(true);
});

test("magic takes levels off the worst wound first, one at a time", () => {
  const healed = healedByMagic(hurt("injuriado", "duplamenteFerido"), 10, 2);
  expect(Object.values(stateAt(healed, 10).wounds).map(({ level }) => level)).toEqual(["injuriado", "injuriado"]);
  expect(stateAt(healed, 9).lasting).toBe(-8);
  const well = patient();
  expect(healedByMagic(well, 0, 3)).toBe(well);
});

test("magic stops a death that only magic can, and mends the bone of a wound that it closes", () => {
  expect(stateAt(healedByMagic(patient(hit("head bludgeoning 18")), 10, 1), DAY)).toMatchObject({
    dead: false,
    level: "muitoFerido",
  });
  expect([1, 2].map((levels) => shows(healedByMagic(brokenArm(), 0, levels), 0, "fracture"))).toEqual([true, false]);
});

test("healing an Incapacitado wound starts no death timer, though the total falls", () => {
  const healed = treat(hurt("incapacitado", "ferido"), "level", 10, [5, 5]);
  expect(stateAt(healed, DAY)).toMatchObject({ lasting: -12, dead: false, dying: null });
});

test("a rest is tested after 2 days, 1d3 + 1, or 1d6 + 2", () => {
  const days = (level, ...faces) => currentStay(resting(hurt(level), ...faces).body, 0).stay.due / DAY;
  expect([days("injuriado"), days("ferido", 1), days("muitoFerido", 6), days("incapacitado", 6)]).toEqual([2, 2, 4, 8]);
});

test("rest never mends a fracture", () => {
  const rested = after(resting(brokenArm(), 1), 0, 30 * DAY, 4, 4);
  expect(levelsAt(rested, 2 * DAY - 1, 2 * DAY)).toEqual(["ferido", "none"]);
  expect([shows(rested, 30 * DAY, "fracture"), stateAt(rested, 30 * DAY).checks.holding.length]).toEqual([true, 1]);
  expect(currentStay(rested.body, 2 * DAY)).toBeUndefined();
});

test("the worst wound sets the ND of a rest, and a success clears every level", () => {
  const needed = LEVELS.map((level) => {
    const lying = resting(patient([plain(level)], { vigor: 9 }), ...(level === "injuriado" ? [] : [1]));
    return after(lying, 0, 9 * DAY, 6, 6).body.conditions[0].stay.tests[0].needed;
  });
  expect(needed).toEqual([0, 2, 4, 6, 6]);
  expect(stateAt(after(resting(hurt("injuriado", "ferido"), 1), 0, 2 * DAY, 4, 4), 2 * DAY).level).toBe("none");
});

test("a failed rest is a level worse, with a new period, and stops at Incapacitado", () => {
  const sinking = after(resting(hurt("duplamenteFerido", "injuriado"), 1), 0, 8 * DAY, 1, 1, 1, 1, 1, 1, 1, 1, 1);
  const worst = (days) => Object.values(stateAt(sinking, days * DAY).wounds)[0].level;
  expect([1, 2, 4, 7].map(worst)).toEqual(["duplamenteFerido", "muitoFerido", "incapacitado", "incapacitado"]);
  expect(stateAt(sinking, 8 * DAY)).toMatchObject({ lasting: -10, dead: false, dying: null });
  expect(currentStay(sinking.body, 8 * DAY).stay.due).toBe(10 * DAY);
});

test("an hour's rest takes off a level of Fadiga, a cured poison's too, and the rest then ends", () => {
  const sick = struck(poison({ fadiga: 2 }), { victim: patient([], { fadiga: 1 }) });
  const lying = resting(cure(sick, sick.exposures[0], 0));
  const fadiga = (hours) => stateAt(after(lying, 0, hours * HOUR), hours * HOUR).fadiga;
  expect([0.5, 1, 2, 3].map(fadiga)).toEqual([3, 2, 1, 0]);
  expect(currentStay(after(lying, 0, DAY).body, 3 * HOUR)).toBeUndefined();
});

test("an hour's rest ends the weakness after a paralysis", () => {
  const sick = struck(poison({ paralysis: true }), { faces: [1] });
  const rested = after(resting(cure(sick, sick.exposures[0], 0)), 0, HOUR);
  expect(levelsAt(rested, HOUR - 1, HOUR)).toEqual(["injuriado", "none"]);
});

test("the worst wound sets the ND of first aid", () => {
  const difficulties = LEVELS.map((level) => treatmentsFor(hurt("injuriado", level), 0)[0].difficulty);
  expect(difficulties).toEqual(["facil", "moderado", "dificil", "muitoDificil", "muitoDificil"]);
  expect(treatmentsFor(patient(), 0)).toEqual([]);
});

test("a success takes off one level, and a natural 12 or a Sucesso Absoluto two", () => {
  const level = (faces, rating) => stateAt(treat(hurt("duplamenteFerido"), "level", 10, faces, rating), 10).level;
  expect([level([3, 4]), level([4, 4]), level([6, 6]), level([5, 5], 9)]).toEqual([
    "duplamenteFerido",
    "ferido",
    "injuriado",
    "injuriado",
  ]);
  expect(aid(treatmentsFor(hurt("ferido"), 0)[0], 5, [6, 6], false).levels).toBe(1);
  expect(aid(treatmentsFor(hurt("muitoFerido"), 0)[0], 1, [6, 6]).levels).toBe(0);
});

test("first aid wakes a model from its coma, and takes off only the level that it earns", () => {
  const treated = treat(patient(hit("impact 18", { faces: [6] })), "level", 10, [5, 5]);
  expect([has(treated, 10, "coma"), stateAt(treated, 10).level]).toEqual([false, "muitoFerido"]);
});

test("a failure waits an hour, and a total failure a day", () => {
  const wait = (...faces) => waitAfter(aid(treatmentsFor(hurt("ferido"), 0)[0], 5, faces), 600);
  expect([wait(3, 3), wait(1, 2), wait(1, 1)]).toEqual([600, HOUR, DAY]);
});

test("Injuriado with a broken arm is treated at Moderado, and the bone is whole in 1d3 days", () => {
  const injured = treat(brokenArm(), "level", 0, [3, 3]);
  expect(treatmentsFor(injured, 0)).toMatchObject([
    { aim: "level", level: "injuriado", difficulty: "facil" },
    { aim: "fracture", level: "injuriado", difficulty: "moderado" },
  ]);
  const set = treat(injured, "fracture", 600, [3, 3, 4]);
  expect([stateAt(set, 600).level, treatmentsFor(set, 600)]).toEqual(["none", []]);
  const whole = 600 + 2 * DAY;
  expect([whole - 1, whole].map((now) => shows(set, now, "fracture"))).toEqual([true, false]);
  expect(Object.values(stateAt(set, whole).wounds)).toMatchObject([{ open: false }]);
});

test("the step above Muito Difícil is the house's", () => {
  expect(treatmentsFor(patient(hit("arm bludgeoning 16")), 0).at(-1).difficulty).toBe("acima");
});

test("a centre heals with no roll, in 12 hours to 2 days", () => {
  expect(LEVELS.map((level) => centreLength(hurt(level), 0, RULES) / HOUR)).toEqual([12, 24, 36, 48, 48]);
  expect(levelsAt(after(admitted(hurt("ferido")), 0, DAY), DAY - 1, DAY)).toEqual(["ferido", "none"]);
  expect(stateAt(after(admitted(patient(hit("torso piercing 18"))), 0, 3 * DAY), 3 * DAY)).toMatchObject({
    dead: false,
    level: "none",
  });
});

test("fractures and organs add 12 hours, once", () => {
  expect(centreLength(brokenArm(), 0, RULES)).toBe(36 * HOUR);
  expect(centreLength(patient(hit("impact 15")), 0, RULES)).toBe(60 * HOUR);
  expect(shows(after(admitted(brokenArm()), 0, 36 * HOUR), 36 * HOUR, "fracture")).toBe(false);
});

test("a lasting paralysis outlasts first aid, and ends with a long stay", () => {
  const frozen = patient(hit("torso slashing 18"));
  const treated = [1, 2, 3].reduce((one, at) => treat(one, "level", at, [6, 6]), frozen);
  expect([stateAt(treated, 3).level, has(treated, 3, "paralysed")]).toEqual(["none", true]);
  const stayed = after(admitted(frozen), 0, 7 * DAY);
  expect([6 * DAY, 7 * DAY].map((now) => has(stayed, now, "paralysed"))).toEqual([true, false]);
});

test("a poison is cured at its ND without its potency, and leaves its wounds", () => {
  const sick = struck(poison({ level: "injuriado", potency: 9, difficulty: "facil" }));
  expect(treatmentsFor(sick, 30)[0]).toMatchObject({ aim: "cure", difficulty: "facil" });
  const cured = treat(sick, "cure", 30, [2, 2]);
  expect([stateAt(cured, DAY).level, has(cured, 30, "poisoned"), has(cured, 29, "poisoned")]).toEqual([
    "ferido",
    false,
    true,
  ]);
});

test("a level healed while the poison is at work comes back with its next dose", () => {
  const treated = treat(struck(poison({ level: "injuriado" })), "level", 10, [2, 2]);
  expect(levelsAt(treated, 10, 30, 150, 180)).toEqual(["none", "injuriado", "incapacitado", "morte"]);
});
