import { describe, expect, test } from "vitest";
import { bodyState, confirmedDeath, heal, revive, stabilise } from "./rules.ts";
import { bodyOf, hit, stamped, stateOf, statuses, stored } from "./fixtures.ts";

const stabilised = (body, at) => stamped(body, stabilise(body, at));
const revived = (body, at) => stamped(body, revive(body, at));
const healed = (body, at, cure) => ({ ...body, wounds: body.wounds.map((w) => ({ ...w, ...heal(w, at, cure) })) });
const struck = (body, wounds) => ({ ...body, wounds: [...body.wounds, ...wounds] });
const deadAt = (body, ...times) => times.map((now) => bodyState(body, now).dead);

describe("a countdown", () => {
  const body = bodyOf(hit("head slashing 18"));

  test("kills at the end of its last round", () => {
    expect(bodyState(body, 19).dying).toEqual({ at: 20, stabilisable: true, awaitingConfirmation: false });
    expect(bodyState(body, 20)).toMatchObject({ level: "morte", dead: true, dying: null, timers: [] });
    expect(statuses(bodyState(body, 20))).toEqual(["dead"]);
  });

  test("is stopped in time, and not after", () => {
    expect(bodyState(stabilised(body, 10), 1e6)).toMatchObject({ level: "incapacitado", dying: null });
    expect(bodyState(stabilised(body, 10), 9).dying.at).toBe(20);
    expect(deadAt(stabilised(body, 20), 30)).toEqual([true]);
    expect(deadAt(healed(body, 20, "regeneration"), 30)).toEqual([true]);
  });

  test("that only magic stops", () => {
    const choking = bodyOf(hit("head bludgeoning 18"));
    expect(bodyState(choking, 0).dying).toMatchObject({ at: 110, stabilisable: false });
    expect(deadAt(healed(stabilised(choking, 10), 20, "treatment"), 110)).toEqual([true]);
    expect(deadAt(healed(choking, 100, "magic"), 110)).toEqual([false]);
  });

  test("to Incapacitado keeps −8; stabilising stops it and wakes the model", () => {
    const bleeding = bodyOf(hit("arm slashing 18", { faces: [2] }));
    expect(bodyState(bleeding, 29)).toMatchObject({ level: "muitoFerido", cannotAct: "unconscious", dying: null });
    expect(bodyState(bleeding, 30)).toMatchObject({ level: "incapacitado", lasting: -8 });
    expect(bodyState(stabilised(bleeding, 20), 99)).toMatchObject({ level: "muitoFerido", cannotAct: null });
  });
});

describe("ongoing damage", () => {
  const body = bodyOf(hit("electric 10"));

  test("worsens through every level to death", () => {
    const states = [9, 10, 20, 30, 40].map((now) => bodyState(body, now));
    expect(states.map(({ level }) => level).join()).toBe("ferido,duplamenteFerido,muitoFerido,incapacitado,morte");
    expect(states.map(({ lasting }) => lasting)).toEqual([-4, -6, -8, -8, -8]);
    expect(states[0].dying.at).toBe(40);
  });

  test("stays where stabilising found it", () => {
    expect(bodyState(stabilised(body, 10), 1e9)).toMatchObject({ level: "duplamenteFerido", nextChange: null });
  });

  test("yields only to magic when magic caused it", () => {
    const cursed = bodyOf(hit("electric 10", { magical: true }));
    expect(bodyState(cursed, 0).dying.stabilisable).toBe(false);
    expect(deadAt(healed(stabilised(cursed, 0), 0, "treatment"), 39, 40)).toEqual([false, true]);
    expect(bodyState(healed(cursed, 30, "magic"), 40).level).toBe("none");
  });
});

describe("a total of −10", () => {
  const body = bodyOf([...hit("leg piercing 17"), ...hit("arm piercing 2", { at: 50 })]);

  test("incapacitates, and kills at the end of the next round", () => {
    expect(bodyState(body, 50)).toMatchObject({ level: "incapacitado", dying: { at: 70, stabilisable: true } });
    expect(bodyState(body, 50).timers).toMatchObject([{ effect: null, end: 70 }]);
    expect(deadAt(body, 69, 70)).toEqual([false, true]);
  });

  test("is not put off by another wound", () => {
    expect(deadAt(struck(body, hit("arm piercing 2", { at: 60 })), 70)).toEqual([true]);
  });

  test("is stopped by stabilising, and restarted by a new wound, even in the same round", () => {
    const stable = stabilised(body, 60);
    expect(bodyState(stable, 1e6)).toMatchObject({ level: "incapacitado", dying: null });
    expect(deadAt(struck(stable, hit("arm piercing 2", { at: 60 })), 79, 80)).toEqual([false, true]);
  });

  test("is stopped by healing any wound in time", () => {
    const mended = (at) => bodyOf([{ ...body.wounds[0], healedAt: at }, body.wounds[1]]);
    expect(bodyState(mended(60), 70).level).toBe("injuriado");
    expect(deadAt(mended(70), 80)).toEqual([true]);
  });

  test("gives way to the same blow's countdown", () => {
    expect(stateOf(hit("torso slashing 17", { faces: [6, 5] })).dying.at).toBe(70);
    expect(stateOf(hit("torso piercing 17", { faces: [5] })).dying.at).toBe(20);
  });

  test("can be reached by worsening", () => {
    expect(deadAt(bodyOf([...hit("electric 10"), ...hit("arm piercing 9")]), 29, 30)).toEqual([false, true]);
  });

  test("is not reached by Incapacitado or by attribute losses", () => {
    expect(stateOf([...hit("fire 16"), ...hit("arm slashing 16")])).toMatchObject({ lasting: -8, dying: null });
  });
});

describe("a death that needs confirmation", () => {
  const waiting = (cell) => bodyOf(hit(cell), { deathNeedsConfirmation: true });

  test.each(["head slashing 18", "head slashing 20", "fire 15"])("waits after %s", (cell) => {
    const body = waiting(cell);
    const state = bodyState(body, 500);
    expect(state).toMatchObject({ level: "incapacitado", dead: false, dying: { awaitingConfirmation: true } });
    const confirmed = { ...body, conditions: [stored(confirmedDeath(600))] };
    expect(deadAt(confirmed, 599, 600)).toEqual([false, true]);
    expect(deadAt(healed(confirmed, 700, "magic"), 700)).toEqual([true]);
    expect(bodyState(revived(confirmed, 700), 700)).toMatchObject({ level: "none", dying: null });
  });

  test("can still be averted", () => {
    const body = stabilised(waiting("fire 15"), 500);
    expect(bodyState(body, 500)).toMatchObject({ level: "incapacitado", dying: null });
    expect(bodyState(body, 500).wounds[body.wounds[0].id].level).toBe("incapacitado");
    expect(bodyState(stabilised(waiting("head slashing 20"), 5), 5).dying.stabilisable).toBe(false);
  });
});

describe("reviving", () => {
  test("closes the wounds, keeps what is permanent, and can be rewound", () => {
    const body = revived(bodyOf([...hit("arm slashing 19"), ...hit("head slashing 9")]), 500);
    const state = bodyState(body, 500);
    expect(state).toMatchObject({ level: "none", dead: false, cannotAct: null, can: { hold: { left: false } } });
    expect(state.penalties.looks).toMatchObject([{ amount: -2 }]);
    expect(deadAt(body, 499)).toEqual([true]);
  });

  test("works on a corpse whose wounds were healed", () => {
    const corpse = healed(bodyOf([...hit("leg piercing 17"), ...hit("leg piercing 17")]), 100, "magic");
    expect(deadAt(revived(corpse, 200), 199, 200)).toEqual([true, false]);
  });

  test("is no shield against a blow in the same round", () => {
    const body = revived(bodyOf(hit("fire 20")), 0);
    expect(deadAt(body, 0)).toEqual([false]);
    expect(deadAt(struck(body, hit("fire 20")), 0)).toEqual([true]);
  });
});
