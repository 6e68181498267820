import { describe, expect, test } from "vitest";
import { testRating } from "../../../module/rules/model/figures.ts";
import { totalOf } from "../../../module/rules/parts.ts";
import { ATTRIBUTES } from "../../../module/rules/terms.ts";
import { MODIFIER_TARGETS } from "../../../module/rules/terms.ts";
import * as rules from "./rules.ts";
import { bodyOf, hit, stamped, stateOf, statuses, stored } from "./fixtures.ts";

const { bodyState } = rules;
const totals = (state) =>
  ATTRIBUTES.map((attribute) => testRating({ state, modifiers: [], stats: { [attribute]: 0 } }, attribute).total);
const goblin = { attributes: { agilidade: 4, forca: 5, intelecto: 5, porte: 5, percepcao: 5 } };
const healed = (wound, at, cure) => ({ ...wound, ...rules.heal(wound, at, cure) });

describe("the rulebook's examples", () => {
  test("a stun and an Injuriado make −3, until the stun wears off", () => {
    const wounds = [...hit("head slashing 3"), ...hit("head slashing 5")];
    expect([10, 39, 40].map((now) => totalOf(stateOf(wounds, now).penalties.rolls))).toEqual([-3, -3, -2]);
  });

  test("Hadar has −5 on Intelecto and −4 on the rest", () => {
    expect(totals(stateOf(hit("head slashing 8")))).toEqual([-4, -4, -5, -4, -4]);
  });

  test("two goblins take 2 each off Intelecto", () => {
    const state = stateOf([...hit("head bludgeoning 9"), ...hit("head bludgeoning 9")]);
    expect(totalOf(state.penalties.intelecto)).toBe(-4);
    expect(state).toMatchObject({ level: "muitoFerido", lasting: -8 });
  });

  test("one Ferido fells a goblin of Agilidade 4", () => {
    const state = stateOf(hit("arm piercing 9"), 0, goblin);
    expect(state).toMatchObject({ level: "incapacitado", zeroed: ["agilidade"], helpless: true, dying: null });
  });
});

describe("the zero-attribute rule", () => {
  test("counts attribute losses, but no absent attribute", () => {
    expect(stateOf(hit("torso slashing 7"), 0, goblin).zeroed).toEqual(["agilidade"]);
    expect(stateOf(hit("torso slashing 7"), 0, { ...goblin, absent: ["agilidade"] }).level).toBe("injuriado");
  });

  test("leaves out stun, Fadiga, timed modifiers and difficulties", () => {
    const conditions = [stored(rules.timedModifier({ target: "agilidade", amount: -9, at: 0 }))];
    const wounds = [...hit("head slashing 3"), ...hit("head slashing 5"), healed(hit("head slashing 17")[0], 0)];
    const state = stateOf(wounds, 0, { ...goblin, conditions, fadiga: 3 });
    expect(totals(state)).toEqual([-15, -6, -6, -10, -6]);
    expect(state.zeroed).toEqual([]);
  });

  test("spares an unhurt model with an attribute of 0", () => {
    expect(stateOf([], 0, { attributes: { ...goblin.attributes, porte: 0 } }).level).toBe("none");
  });
});

describe("each effect starts and ends", () => {
  test.each([
    ["dazed", "head bludgeoning 2", [], 10, (s) => s.cannotAct === "dazed" && s.level === "tonto" && !s.helpless],
    ["stunned", "head slashing 3", [], 20, (s) => s.cannotAct === "stunned"],
    ["a stun's penalty", "head slashing 3", [], 40, (s) => s.level === "atordoado"],
    ["a knockout", "head bludgeoning 8", [4], 30, (s) => s.cannotAct === "knockedOut" && s.helpless],
    ["unconsciousness", "head piercing 14", [6], 70, (s) => s.cannotAct === "unconscious"],
    ["a coma", "electric 18", [3], 172_800, (s) => statuses(s).includes("coma") && s.level === "incapacitado"],
    ["a useless hand", "arm slashing 12", [2], 70, (s) => !s.can.hold.left],
    ["a limp", "leg slashing 15", [1], 40, (s) => !s.can.walk],
    ["Fadiga", "torso slashing 13", [5], 60, (s) => s.fadiga === 1],
  ])("%s, by the clock", (_, cell, faces, length, holds) => {
    const wounds = hit(cell, { faces, at: 100 });
    const times = [99, 100, 99 + length, 100 + length];
    expect(times.map((now) => holds(stateOf(wounds, now)))).toEqual([false, true, true, false]);
  });

  test.each([
    ["treatment", "head slashing 7", (s) => totalOf(s.penalties.intelecto) === -1],
    ["treatment", "head slashing 7", (s) => statuses(s).includes("bleeding")],
    ["treatment", "head bludgeoning 14", (s) => s.cannotAct === "disabled"],
    ["treatment", "head bludgeoning 15", (s) => !s.can.speak && !s.can.eat],
    ["treatment", "head piercing 13", (s) => !s.can.testIntelecto],
    ["treatment", "torso slashing 18", (s) => !s.can.hold.right && !s.can.stand],
    ["treatment", "leg slashing 16", (s) => !s.can.walk],
    ["treatment", "arm bludgeoning 12", (s) => s.checks.holding[0]?.needed === 7],
    ["treatment", "leg bludgeoning 11", (s) => s.checks.walking[0]?.stat === "fibra"],
    ["magic", "impact 19", (s) => !s.can.walk],
    ["regeneration", "head slashing 14", (s) => !s.can.see && statuses(s).includes("blind")],
    ["regeneration", "head slashing 9", (s) => totalOf(s.penalties.looks) === -2],
    ["regeneration", "fire 13", (s) => totalOf(s.penalties.porte) === -2],
    ["regeneration", "arm slashing 13", (s) => !s.can.hold.left],
  ])("by %s and nothing less: %s", (needed, cell, holds) => {
    for (const cure of rules.CURES) {
      const wounds = [healed(hit(cell)[0], 1000, cure)];
      const lingers = rules.CURES.indexOf(cure) < rules.CURES.indexOf(needed);
      expect([999, 1000].map((now) => holds(stateOf(wounds, now)))).toEqual([true, lingers]);
    }
  });

  test("a knocked-out model stays down, healed or not, until it stands", () => {
    const body = bodyOf([healed(hit("head bludgeoning 8")[0], 10)]);
    const stood = stamped(body, rules.standUp(body, 500));
    expect([499, 500].map((now) => bodyState(stood, now).prone)).toEqual([true, false]);
  });

  test("dropped items are picked up one at a time", () => {
    const [wound] = hit("leg piercing 11");
    wound.effects[0].items = ["sword", "shield"];
    let body = bodyOf([healed(wound, 0)]);
    body = stamped(body, rules.pickUp(body, "sword", 10));
    body = stamped(body, rules.pickUp(body, "shield", 20));
    expect([0, 10, 20].map((now) => bodyState(body, now).dropped.sort())).toEqual([
      ["shield", "sword"],
      ["shield"],
      [],
    ]);
  });

  test("one eye or ear is enough", () => {
    expect(stateOf([...hit("head slashing 13"), ...hit("head slashing 9")]).can).toMatchObject({
      see: true,
      hear: true,
    });
    expect(statuses(stateOf([...hit("head slashing 9"), ...hit("head slashing 10")]))).toEqual(["deaf"]);
  });

  test("paralysed legs leave a model able to act once it wakes", () => {
    const wounds = hit("impact 18", { faces: [1] });
    expect(stateOf(wounds).conditions).toContainEqual({ status: "incapacitated", end: 86_400 });
    const state = stateOf(wounds, 86_400);
    expect(state).toMatchObject({ cannotAct: null, helpless: false, can: { walk: false, hold: { left: true } } });
    expect(state.wounds[wounds[0].id].open).toBe(true);
  });

  test("a stun that has worn off leaves nothing to heal", () => {
    const wounds = hit("torso slashing 4");
    expect([39, 40].map((now) => stateOf(wounds, now).wounds[wounds[0].id].open)).toEqual([true, false]);
  });
});

describe("facts that are not wounds", () => {
  test.each(MODIFIER_TARGETS)("a timed modifier to %s", (target) => {
    const conditions = [stored(rules.timedModifier({ target, amount: 2, name: "Bênção", at: 10, end: 30 }))];
    const parts = [9, 10, 29, 30].map((now) => stateOf([], now, { conditions }).penalties[target]);
    const part = { reason: "woundTimed", amount: 2, name: "Bênção" };
    expect(parts).toEqual([[], [part], [part], []]);
  });

  test.each(rules.STATUSES)("%s is set and ended by hand", (status) => {
    const body = bodyOf([], { conditions: [stored(rules.manualCondition({ status, at: 0 }))] });
    const ended = stamped(body, rules.endStatus(body, status, 50));
    expect([49, 50].map((now) => statuses(bodyState(ended, now)).includes(status))).toEqual([true, false]);
    expect(bodyState(ended, 50)).toMatchObject({ cannotAct: null, level: "none" });
  });

  test("bad input is named", () => {
    expect(() => rules.timedModifier({ target: "luck", amount: 1, at: 0 })).toThrow(/^target /);
    expect(() => rules.timedModifier({ target: "rd", amount: 0.5, at: 0 })).toThrow(/^amount /);
    expect(() => rules.manualCondition({ status: "prone", at: 10, end: 10 })).toThrow(/^end /);
    expect(() => rules.manualCondition({ status: "sad", at: 0 })).toThrow(/^status /);
    expect(() => stateOf([], NaN)).toThrow(/^now /);
  });

  test("Fadiga adds up to a collapse, by figures that a world can change", () => {
    const body = bodyOf(hit("torso piercing 11", { faces: [6] }), { fadiga: 5 });
    expect(bodyState(body, 0)).toMatchObject({ fadiga: 6, cannotAct: "collapsed", helpless: false });
    const state = bodyState(body, 0, { ...rules.DEFAULT_WOUND_OPTIONS, fadigaPenalty: 2, fadigaCollapse: 8 });
    expect(state.cannotAct).toBeNull();
    expect(state.penalties.rolls).toContainEqual({ reason: "woundFadiga", amount: -14 });
  });
});
