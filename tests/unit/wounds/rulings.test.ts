import { expect, test } from "vitest";
import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { extract, inflict, setLodged, woundEntry } from "./rules.ts";
import { blowOn, hit, parse, stateOf, statuses } from "./fixtures.ts";

/** "head slashing 2, 3; fire 4" as a list of cells. */
const cells = (list) =>
  list.split("; ").flatMap((group) => {
    const [, column, rows] = /^(\D+) (.*)$/.exec(group);
    return rows.split(", ").map((row) => `${column} ${row}`);
  });

/** With every die a 1: the level, and each effect but notes and the fall, as "subject side amount @end". */
function summary(cell) {
  const [{ level, effects }] = hit(cell, { faces: Array(diceFor(cell)).fill(1) });
  const words = ({ kind, subject, side, amount, end }) => [subject ?? kind, side, amount, end && `@${end}`];
  const shown = effects.filter(({ kind, subject }) => kind !== "note" && subject !== "prone");
  return [level, ...shown.map((effect) => words(effect).filter(Boolean).join(" "))].join(", ");
}

function diceFor(cell) {
  const rule = inflict(blowOn(cell));
  let count = 0;
  for (let step = rule.next(); !step.done; step = rule.next([1])) count++;
  return count;
}

test.each([
  ["fire 18", "incapacitado, scar, sight both"],
  ["fire 17", "incapacitado, scar, sight left"],
  ["cold 15, 16", "muitoFerido, knockedOut @40"],
  ["cold 19", "incapacitado, morte @20"],
  ["impact 19", "incapacitado, fracture, coma @86400, walk"],
  ["fire 19, 20; cold 20; electric 20; acid 20", "morte"],
  ["impact 20", "morte, fracture, fracture, fracture"],
  ["cold 6", "ferido, stunned @20, stun -1 @20"],
  ["acid 6", "injuriado, stunned @20, stun -1 @20"],
  ["arm slashing 18; arm piercing 18", "muitoFerido, bleeding left, unconscious, incapacitado @20"],
  ["leg slashing 18", "muitoFerido, bleeding right, unconscious, incapacitado @20"],
  ["leg bludgeoning 18", "muitoFerido, fracture right, bleeding right, unconscious, incapacitado @20"],
  ["head slashing 12", "duplamenteFerido, severed left, hearing left, looks 2"],
  ["head slashing 17", "muitoFerido, scar, porte 4, knockedOut @30"],
  ["head bludgeoning 16", "incapacitado, fracture, bleeding, coma, morte @30"],
  ["head bludgeoning 17", "incapacitado, fracture, coma, morte @20"],
  ["torso piercing 18, 19", "incapacitado, morte @20"],
  ["head bludgeoning 14", "muitoFerido, fracture, knockedOut @30, act"],
  ["torso slashing 11", "ferido, scar, agilidade -3, knockedOut @30"],
  ["torso slashing 13", "duplamenteFerido, fatigue 1 @20"],
  ["torso bludgeoning 12", "ferido, fracture, knockedOut @30, agilidade -3, fibra 7"],
  ["arm bludgeoning 12, 13", "ferido, fracture left, knockedOut @20, fibra left 7"],
  ["leg bludgeoning 11", "ferido, fracture right, knockedOut @20, fibra right 7"],
  ["leg bludgeoning 17", "muitoFerido, fracture right, knockedOut @20, fibra right 7"],
  ["arm slashing 17", "muitoFerido, severed left, knockedOut @30, unconscious @20"],
  ["arm piercing 17", "muitoFerido, scar left, knockedOut @30, unconscious @20"],
  ["leg slashing 17", "muitoFerido, severed right, knockedOut @30, unconscious @20"],
  ["leg piercing 18", "muitoFerido, scar right, knockedOut @30, unconscious @20"],
  ["cold 13", "muitoFerido, limb right, ongoing"],
  ["cold 14", "muitoFerido, limb left, ongoing"],
  ["arm slashing 10", "ferido, scar left, knockedOut @20, agilidade -3"],
  ["leg slashing 10", "ferido, scar right, knockedOut @20, agilidade -3"],
  ["leg piercing 17", "muitoFerido"],
  ["leg bludgeoning 19", "incapacitado, fracture right, knockedOut @60"],
  ["leg slashing 13", "ferido, knockedOut @20"],
  ["leg piercing 11", "ferido, drop both"],
  ["electric 15", "incapacitado, morte @90"],
  ["electric 16", "muitoFerido, knockedOut @40"],
  ["electric 17", "muitoFerido, intelecto -2, knockedOut @60"],
  ["electric 19", "incapacitado, coma @86400, intelecto -4"],
  ["fire 15", "incapacitado, ongoing"],
  ["acid 10", "ferido, porte -3, knockedOut @20"],
  ["acid 11", "ferido, ongoing, taxa -4, knockedOut @20"],
  ["acid 12", "muitoFerido, porte -4, knockedOut @20"],
  ["acid 13", "muitoFerido, ongoing, taxa -4, knockedOut @30"],
  ["arm slashing 12", "ferido, scar left, drop left, hold left @40, agilidade -3"],
  ["arm slashing 15; arm piercing 15", "duplamenteFerido, scar left, drop left, hold left @40, agilidade -3"],
  ["leg slashing 15; leg piercing 15", "duplamenteFerido, scar right, walk @40, agilidade -3"],
  ["impact 16", "muitoFerido, knockedOut @160"],
  ["impact 17", "muitoFerido, knockedOut @70"],
])("%s", (list, expected) => {
  for (const cell of cells(list)) expect(summary(cell), cell).toBe(expected);
});

test("Tonto beside a heavier level adds dazed to it", () => {
  const list =
    "head slashing 2; head piercing 2; torso slashing 5, 9; torso piercing 2, 3, 5; " +
    "torso bludgeoning 2, 3, 5, 8, 9, 10; arm slashing 4, 5; arm piercing 5; arm bludgeoning 5; " +
    "leg slashing 6; leg piercing 7; leg bludgeoning 3, 4, 5, 7, 8, 9";
  for (const cell of cells(list)) expect(summary(cell), cell).toMatch(/^(atordoado|injuriado|ferido),.* dazed @10/);
});

test("leg piercing 2 and impact 2 are harmless", () => {
  expect([...hit("leg piercing 2"), ...hit("impact 2")]).toEqual([]);
});

test("a penalty worded for skills and Agilidade falls on Agilidade alone", () => {
  const list =
    "torso bludgeoning 7, 11, 12, 13, 14, 16; arm slashing 10, 11, 12, 13, 14, 15, 16; " +
    "arm piercing 13, 14, 15, 16; leg slashing 10, 11, 12, 14, 15, 16; leg piercing 14, 15, 16";
  for (const cell of cells(list)) {
    expect(Object.keys(woundEntry(...parse(cell)).attributes), cell).toEqual(["agilidade"]);
  }
});

test("Incapacitado with no coma and no countdown lasts, and does not kill", () => {
  const list =
    "head bludgeoning 19; torso slashing 18; arm piercing 19; arm bludgeoning 19; leg piercing 19; " +
    "leg bludgeoning 19; fire 14, 16, 17; cold 17; acid 16, 17";
  for (const cell of cells(list)) {
    expect(stateOf(hit(cell), 1e7), cell).toMatchObject({ level: "incapacitado", dying: null });
  }
});

test("a severed part is of no use", () => {
  for (const cell of cells("arm slashing 13, 14, 17, 19")) {
    expect(stateOf(hit(cell)).can.hold, cell).toEqual({ left: false, right: true });
  }
  for (const cell of cells("leg slashing 17, 19")) expect(stateOf(hit(cell)).can.walk, cell).toBe(false);
});

test("an organ that is harmed without the table being named is rolled", () => {
  for (const cell of ["torso slashing 17", "cold 12"]) expect(hit(cell)[1].origin).toBe("organ");
});

test("a d2 is a d6 halved", () => {
  const death = (face) => stateOf(hit("torso piercing 19", { faces: [face] })).dying.at;
  expect([1, 2, 3, 4, 5, 6].map(death)).toEqual([20, 20, 20, 30, 30, 30]);
});

test("cold picks a location, a limb, or hands or feet", () => {
  expect(hit("cold 7", { faces: [3] })[0].effects).toMatchObject([{ part: "arm", side: "left" }]);
  expect(hit("cold 9", { faces: [4, 4] })[0].effects[0]).toMatchObject({ part: "leg", side: "right" });
  for (const cell of cells("cold 8, 10, 11")) {
    expect(stateOf(hit(cell, { faces: [3, 1] })).can).toMatchObject({
      hold: { left: false, right: false },
      walk: true,
    });
    expect(stateOf(hit(cell, { faces: [4, 1] })).can).toMatchObject({ hold: { left: true, right: true }, walk: false });
  }
});

test("pulling a weapon from the torso is a separate Injuriado, once", () => {
  const [wound] = hit("torso piercing 12");
  const { changes, wounds } = run(extract(wound, 50), scriptedDice([]));
  expect(wounds).toMatchObject([{ origin: "extraction", level: "injuriado", at: 50, effects: [] }]);
  expect(() => extract({ ...wound, ...changes }, 60).next()).toThrow(/no weapon lodged/);
});

test("pulling a weapon from the head deals row 11", () => {
  const { wounds } = run(extract(hit("head piercing 10")[0], 500), scriptedDice([2]));
  expect(wounds).toMatchObject([{ level: "duplamenteFerido", damage: 11, location: "head" }]);
  expect(statuses(stateOf([{ ...wounds[0], id: "a", blow: "a" }], 539))).toContain("knockedOut");
});

test.each(cells("head piercing 19, 20"))(
  "in %s a weapon lodges only if the GM says so, and comes out freely",
  (cell) => {
    const [wound] = hit(cell);
    expect(() => extract(wound, 0).next()).toThrow(/no weapon lodged/);
    expect(run(extract({ ...wound, ...setLodged(wound, true) }, 0), scriptedDice([])).wounds).toEqual([]);
    expect(() => setLodged(hit("head piercing 10")[0], false)).toThrow(/may lodge/);
  },
);
