import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "./rules.ts";
import { bodyOf, CELLS, hit, stamped, statuses } from "./fixtures.ts";

const { bodyState, changesBetween, checkOutcome, dueChecks } = rules;

function rolled(body, check, passed, at) {
  const { stamps, created } = checkOutcome(body, check, passed, at);
  return stamped(body, stamps, created);
}

describe("checks", () => {
  const ribs = bodyOf(hit("torso bludgeoning 12", { faces: [1] }));
  const roll = (body, passed, at) => rolled(body, dueChecks(body, at)[0], passed, at);

  test("only the latest pain test is due, under a stable id", () => {
    expect(dueChecks(ribs, 19)).toEqual([]);
    expect(dueChecks(ribs, 20)).toMatchObject([{ due: 20, stat: "fibra", needed: 7 }]);
    expect(dueChecks(ribs, 39)).toEqual(dueChecks(ribs, 20));
    expect(dueChecks(ribs, 604_810)).toMatchObject([{ due: 604_800 }]);
    expect(dueChecks(ribs, 40)[0].id).not.toBe(dueChecks(ribs, 20)[0].id);
    expect(bodyState(ribs, 45).nextChange).toBe(60);
  });

  test("one that was rolled is not asked again, even after rewinding", () => {
    const body = roll(ribs, true, 40);
    expect([20, 40, 60].map((now) => dueChecks(body, now).length)).toEqual([0, 0, 1]);
  });

  test("a failure lasts until a pass, or until the wound is healed or deleted", () => {
    const fainted = roll(roll(ribs, false, 40), false, 60);
    expect(fainted.conditions).toHaveLength(1);
    const woken = roll(fainted, true, 80);
    expect([39, 40, 79, 80].map((now) => bodyState(woken, now).helpless)).toEqual([false, true, true, false]);
    expect(bodyState({ ...fainted, wounds: [{ ...fainted.wounds[0], healedAt: 70 }] }, 70).helpless).toBe(false);
    expect(bodyState({ ...fainted, wounds: [] }, 70).helpless).toBe(false);
  });

  test("the dead feel no pain", () => {
    expect(dueChecks(bodyOf([...ribs.wounds, ...hit("fire 20")]), 40)).toEqual([]);
  });

  test("a failure to stand lasts until healed", () => {
    const body = bodyOf(hit("leg slashing 12"));
    const [check] = bodyState(body, 100).checks.standing;
    expect(check).toMatchObject({ stat: "vigor", needed: null, difficulty: "facil" });
    expect(rolled(body, check, true, 100)).toEqual(body);
    const failed = { ...rolled(body, check, false, 100), wounds: [{ ...body.wounds[0], healedAt: 200 }] };
    expect([99, 100, 200].map((now) => bodyState(failed, now).can.stand)).toEqual([true, false, true]);
    expect(() => checkOutcome(bodyOf(), check, true, 100)).toThrow(/^check.wound /);
  });

  test("a failure to hold stores nothing", () => {
    const body = bodyOf(hit("arm bludgeoning 12"));
    expect(rolled(body, bodyState(body, 50).checks.holding[0], false, 50)).toEqual(body);
  });
});

describe("changesBetween", () => {
  const brief = (changes) =>
    changes.map(({ at, change, status, level }) => [at, change, status ?? level].join(" ").trim());

  test("tells the story in order, and stops at death", () => {
    const body = bodyOf(hit("acid 11", { faces: [1, 1] }));
    expect(brief(changesBetween(body, 0, 1e9))).toEqual([
      "10 worsened duplamenteFerido",
      "20 ended knockedOut",
      "20 worsened muitoFerido",
      "30 worsened incapacitado",
      "30 started incapacitated",
      "40 killed",
    ]);
    expect(brief(changesBetween({ ...body, deathNeedsConfirmation: true }, 30, 99))).toEqual([
      "40 awaitingConfirmation",
    ]);
    expect(changesBetween(body, 40, 0)).toEqual([]);
  });

  test("skips aeons of pain tests", () => {
    const body = bodyOf([...hit("torso bludgeoning 12", { faces: [1] }), ...hit("head slashing 3")]);
    expect(brief(changesBetween(body, 0, 1e15))).toEqual(["20 ended stunned", "30 ended knockedOut", "40 expired"]);
  });
});

describe("for any history", () => {
  const event = fc.record({
    wait: fc.constantFrom(0, 0, 5, 10, 10, 30),
    act: fc.constantFrom("hit", "hit", "hit", "stabilise", "revive", "standUp", ...rules.CURES),
    cell: fc.constantFrom(...CELLS),
    seed: fc.nat(999),
    magical: fc.boolean(),
  });
  const histories = fc.tuple(fc.array(event, { maxLength: 7 }), fc.boolean());

  /** The body after each event, with the event's time. */
  function play([events, deathNeedsConfirmation]) {
    let [body, at] = [bodyOf([], { deathNeedsConfirmation }), 0];
    const past = events.map(({ wait, act, cell, seed, magical }) => {
      at += wait;
      const cure = (wound, index) => (index === seed % body.wounds.length ? rules.heal(wound, at, act) : {});
      if (act === "hit") body = { ...body, wounds: [...body.wounds, ...hit(cell, { seed, magical, at })] };
      else if (act in rules) body = stamped(body, rules[act](body, at));
      else body = { ...body, wounds: body.wounds.map((wound, index) => ({ ...wound, ...cure(wound, index) })) };
      return { body, at, act };
    });
    return { past, body, at };
  }
  const holds = (check) =>
    fc.assert(
      fc.property(histories, (history) => check(play(history))),
      { seed: 7, numRuns: 300 },
    );

  test("the state is constant until nextChange", () => {
    holds(({ body }) => {
      let state = bodyState(body, -5);
      for (let now = 0; now <= 300; now += 5) {
        const next = bodyState(body, now);
        if (state.nextChange === null || now < state.nextChange)
          expect(JSON.stringify(next)).toBe(JSON.stringify(state));
        expect(next.nextChange ?? Infinity).toBeGreaterThan(now);
        state = next;
      }
    });
  });

  test("rewinding gives the state as it was", () => {
    holds(({ past, body }) => {
      past.forEach(({ body: then, at }, index) => {
        if (past[index + 1]?.at === at) return;
        expect({ ...bodyState(body, at), nextChange: 0 }).toEqual({ ...bodyState(then, at), nextChange: 0 });
      });
    });
  });

  test("a foretold death comes on time, and only reviving undoes one", () => {
    holds(({ past }) => {
      past.forEach(({ body, at, act }, index) => {
        const { dead, dying } = bodyState(body, at);
        if (act === "revive") expect([dead, dying]).toEqual([false, null]);
        else if (index > 0 && bodyState(past[index - 1].body, at).dead) expect(dead).toBe(true);
        if (dead || body.deathNeedsConfirmation) return;
        if (dying) expect([dying.at - 1, dying.at].map((now) => bodyState(body, now).dead)).toEqual([false, true]);
        else expect(bodyState(body, 1e9).dead).toBe(false);
      });
    });
  });

  test("the order in which wounds are stored does not matter", () => {
    holds(({ body, at }) => {
      const [one, other] = [body, { ...body, wounds: body.wounds.toReversed() }].map((b) => bodyState(b, at));
      expect([other.level, other.dying, statuses(other)]).toEqual([one.level, one.dying, statuses(one)]);
    });
  });
});
