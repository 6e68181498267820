import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { registerDiceClasses } from "../../../sandbox/client/dice/classes.ts";
import { diceConfig } from "../../../sandbox/client/dice/config.ts";
import { Roll } from "../../../sandbox/client/dice/roll.ts";
import { Die } from "../../../sandbox/client/dice/terms/die.ts";
import { NumericTerm } from "../../../sandbox/client/dice/terms/numeric-term.ts";
import { OperatorTerm } from "../../../sandbox/client/dice/terms/operator-term.ts";

// The parts that need a page are covered by the browser tests.
vi.mock("../../../sandbox/client/dice/printable-roll.ts", () => ({ PrintableRoll: class {} }));
vi.mock("../../../sandbox/client/dice/message.ts", () => ({}));
vi.mock("../../../sandbox/client/dice/manual.ts", () => ({ withManualDice: (_roll, _options, run) => run() }));

function d6s(...faces: number[]) {
  diceConfig.randomUniform = () => (faces.shift() - 0.5) / 6;
}

class RerollingDie extends Die {
  static MODIFIERS = { ...Die.MODIFIERS, pal: "reroll" };

  async reroll(modifier) {
    for (const low of this.results.filter(({ result }) => result <= Number(modifier.slice(3)))) {
      Object.assign(low, { active: false, rerolled: true });
      await this.roll();
    }
  }
}

const stored = (roll) => JSON.parse(JSON.stringify(roll));

beforeEach(registerDiceClasses);

describe("formulas", () => {
  test.each([
    ["2d6+1", "2d6 + 1", 8],
    ["d6 * (1d6[fire (hot)] - @armour.rd)", "1d6 * (1d6[fire (hot)] - 2)", 6],
    ["-1d6 - @penalty + @missing", "- 1d6 + 3 + 0", 1],
    ["3d6kh2", "3d6kh2", 9],
    ["3D6KL", "3d6kl", 2],
  ])("%s reads as %s and gives %d", async (formula, read, total) => {
    d6s(2, 5, 4);
    const roll = await new Roll(formula, { armour: { rd: 2 }, penalty: -3 }).evaluate();
    expect([roll.formula, roll.total]).toEqual([read, total]);
  });

  test("arithmetic agrees with JavaScript's", () => {
    const { sum } = fc.letrec<{ sum: string; operand: string }>((tie) => ({
      operand: fc.oneof(
        { maxDepth: 3 },
        fc.integer({ min: -9, max: 9 }).map(String),
        fc.tuple(fc.constantFrom("", "-"), tie("sum")).map(([sign, inner]) => `${sign}(${inner})`),
      ),
      sum: fc
        .tuple(tie("operand"), fc.array(fc.tuple(fc.constantFrom(..."+-*/"), tie("operand")), { maxLength: 3 }))
        .map((parts) => parts.flat(2).join(" ")),
    }));
    const property = fc.property(sum, (formula) => {
      const expected = new Function(`return ${formula}`)();
      // Any group that divides by zero is refused, even where JavaScript would go on to a finite number.
      fc.pre(Number.isFinite(expected) && !/\/ -?[(0]/.test(formula));
      expect(new Roll(formula).evaluateSync().total).toBeCloseTo(expected, 6);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each(["2d6 +", "(1d6", "1d6)", "()", "2 3", "sword", "1d0", "1000d6"])("%s is not valid", (formula) => {
    expect(Roll.validate(formula)).toBe(false);
  });

  test("what cannot be rolled is named", async () => {
    expect(() => new Roll("2d6 + sword")).toThrow('at "sword"');
    expect(() => new Roll("1d6").evaluateSync()).toThrow("1d6 cannot be evaluated synchronously");
    await expect(new Roll("1000d6").evaluate()).rejects.toThrow("at most 999");
    await expect(new Roll("2d6pal3").evaluate()).rejects.toThrow('no modifier "pal3"');
    await expect(new Roll("1 / 0").evaluate()).rejects.toThrow("finite");
    await expect(new Roll("1").evaluateSync().evaluate()).rejects.toThrow("has been evaluated");
  });
});

describe("a system's classes", () => {
  test("a modifier rolls more dice, before the next one runs", async () => {
    diceConfig.terms.d = RerollingDie;
    d6s(2, 5, 6);
    const roll = await new Roll("2d6pal3kh").evaluate();
    expect(roll.total).toBe(6);
    expect(roll.dice[0].getTooltipData().rolls.map(({ classes }) => classes)).toEqual([
      "rerollingdie d6 rerolled",
      "rerollingdie d6 discarded",
      "rerollingdie d6 max",
    ]);
  });

  test("a stored roll comes back as its own classes, if they are registered", async () => {
    class SkillRoll extends Roll {}
    diceConfig.terms.d = RerollingDie;
    d6s(1, 4, 3);
    const data = stored(await new SkillRoll("(2d6pal1) + 1", {}, { rank: 2 }).evaluate());
    expect(() => Roll.fromData(data)).toThrow('"SkillRoll"');
    diceConfig.rolls.push(SkillRoll);
    const roll = Roll.fromData(data);
    expect(roll).toBeInstanceOf(SkillRoll);
    expect(roll.dice[0]).toBeInstanceOf(RerollingDie);
    expect([roll.total, stored(roll)]).toEqual([8, data]);
  });

  test("fromData works nothing out: no stored total, no total; no active flag, no value", () => {
    const terms = [{ class: "Die", number: 2, faces: 6, results: [{ result: 4, active: true }, { result: 5 }] }];
    const roll = Roll.fromData({ formula: "2d6", terms });
    expect([roll.total, roll.dice[0].total]).toEqual([undefined, 4]);
  });

  test("fromTerms totals evaluated terms and refuses a mix", async () => {
    const die = new Die({ results: [{ result: 4, active: true }] });
    const [plus, two] = [new OperatorTerm({ operator: "+" }), new NumericTerm({ number: 2 })];
    expect(() => Roll.fromTerms([die, plus, two])).toThrow("all evaluated");
    expect(Roll.fromTerms([die, plus, await two.evaluate()]).total).toBe(6);
  });
});
