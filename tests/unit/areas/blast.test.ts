import { describe, expect, test } from "vitest";
import { burst, fly } from "../../../module/rules/attack/blast.ts";
import { replay } from "../../../module/rules/dice/tape.ts";
import { DEFAULT_WOUND_OPTIONS } from "../../../module/rules/wounds/body-state.ts";

function played(rule, tape: number[]) {
  const step = replay(rule, tape);
  if (!step.done) throw new Error(`The rule still waits for ${step.request.purpose}.`);
  return step.value;
}

const NEEDS_SIX = { roller: { rank: 0, parts: [] }, difficulty: [] };
const THROW = { grip: null, test: NEEDS_SIX, steadiness: { reason: "agilidade", amount: 8 } };
const EAST = [5, 4, 1];

describe("a template's flight", () => {
  test.each([
    ["a hit face lands it on the spot", [3, 3, 5], { heading: 0, cm: 0 }],
    ["an arrow drifts 2d6 less Agilidade", [3, 3, 4, ...EAST, 6, 5], { heading: 270, cm: 3 }],
    ["a drift is never below 0", [3, 3, 4, ...EAST, 1, 1], { heading: 270, cm: 0 }],
    ["a failed test drifts the whole 2d6, with no scatter die", [3, 2, ...EAST, 6, 5], { heading: 270, cm: 11 }],
  ])("%s", (_name, tape, drift) => {
    expect(played(fly(THROW), tape).drift).toEqual(drift);
  });

  test("a gabarito rolls nothing", () => {
    expect(played(fly({ grip: null, test: null, steadiness: null }), []).drift).toEqual({ heading: 0, cm: 0 });
  });

  test("a failed grip loses the attack before its test", () => {
    expect(played(fly({ ...THROW, grip: NEEDS_SIX }), [1, 2])).toMatchObject({ test: null, drift: null });
  });
});

describe("a blast's damage", () => {
  const damage = [{ reason: "damage", amount: 5 }];
  const payload = { damage, type: "slashing", magical: false, potencia: 0, at: 0, options: DEFAULT_WOUND_OPTIONS };
  const armour = [1, 0, 0, 0, 0, 0];
  const dealt = (halves: boolean) => {
    const rule = burst({ ...payload, halves }, [{ centre: true, armour }, { armour }, {}]);
    let step = rule.next();
    while (!step.done) step = rule.next(Array(step.value.count).fill(1));
    return step.value.map((harm) => harm.damage);
  };

  test("off the centre it is halved, rounding down, before RD", () => {
    expect(dealt(true)).toEqual([4, 1, 2]);
  });

  test("under a gabarito everyone takes it all", () => {
    expect(dealt(false)).toEqual([4, 4, 5]);
  });
});
