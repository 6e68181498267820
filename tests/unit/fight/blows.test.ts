import { describe, expect, test } from "vitest";
import { defenceModifiers, situationFrom } from "../../../module/rules/attack/situation.ts";
import { hitChances } from "../../../module/rules/attack/to-hit.ts";
import { palette } from "../../../module/rules/dice/palette.ts";
import { run, seededDice } from "../../../module/rules/dice/sources.ts";
import { subdue, subduedBy } from "../../../module/rules/fight/subdue.ts";
import { passiveDefence, testRating } from "../../../module/rules/model/figures.ts";
import { skillChance } from "../../../module/rules/odds/skill.ts";
import { totalOf } from "../../../module/rules/parts.ts";
import { blow, guard, model, played, struck, under } from "../attack-fixtures.ts";

describe("a double weapon", () => {
  test("gives the untrained the reroll of the lower die, whose new face stands", () => {
    expect(played(palette(0, 9, true), [5, 3, 1, 1]).total).toBe(6);
    expect(played(palette(0, 9, true), [5, 3, 0]).total).toBe(8);
  });

  test("lets amarela throw both dice again, or the lower alone, but not one after the other", () => {
    const both = played(palette(2, 9, true), [2, 3, 1, 4, 2]);
    expect([both.total, both.faces.map(({ droppedBy }) => droppedBy)]).toEqual([6, [2, 2, 0, 0]]);
    expect(played(palette(2, 9, true), [2, 5, 0, 1, 4]).total).toBe(9);
  });

  test("has the odds that counting the dice gives", () => {
    // For 12: a double 6, or one 6 and a reroll that shows another.
    expect(skillChance(0, 12, true)).toBeCloseTo(1 / 36 + 10 / 36 / 6, 12);
    const dice = seededDice(4);
    const hits = Array.from({ length: 20_000 }, () => run(palette(2, 10, true), dice).total).filter(
      (total) => total >= 10,
    );
    expect(hits.length / 20_000).toBeCloseTo(skillChance(2, 10, true), 1);
    expect(skillChance(2, 10, true)).toBeGreaterThan(skillChance(2, 10));
  });
});

describe("the Ataque Contundente", () => {
  test.each([
    [5, 5, [], "dazed", 1],
    [6, 5, [5], "dazed", 3],
    [9, 5, [1], "dazed", 1],
    [10, 5, [4], "knockedOut", 4],
    [2, -3, [], "dazed", 1],
    [3, 0, [3], "dazed", 2],
    [4, 1, [6], "knockedOut", 6],
  ])("%i against %i", (total, needed, tape, status, rounds) => {
    expect(played(subduedBy(total, needed), tape)).toEqual({ status, rounds });
  });

  test("rolls no location and leaves no wound, and a miss does nothing", () => {
    expect(played(subdue(blow()), [6, 6, 2])).toMatchObject({
      harm: null,
      subdued: { status: "knockedOut", rounds: 2 },
    });
    expect(played(subdue(blow()), [1, 2]).subdued).toBeNull();
  });
});

describe("Esquivar in melee", () => {
  const dodge = { skill: { attribute: "agilidade", rank: 3 }, parts: [] };
  const shield = [{ reason: "named", name: "Shield", amount: 2 }];

  test("is a third answer, which goes without the shield", () => {
    const asked = { guard: guard({ policy: "ask", parts: shield, dodge }) };
    expect(struck(asked, [1, 4, 4, 1, 2]).attack.needed.total).toBe(10);
    expect(struck(asked, [2, 4, 4, 0, 1, 2]).attack).toMatchObject({ needed: { total: 8 }, defence: { dodged: true } });
  });

  test("is taken by a target that isn't asked only when it has the better odds", () => {
    const bare = { guard: guard({ policy: "best", dodge }) };
    const { defended, dodged } = hitChances(blow(bare).toHit);
    expect(dodged).toBeLessThan(defended);
    expect(struck(bare, [5, 5, 1, 2]).attack.defence.dodged).toBe(true);
    const tower = { guard: guard({ policy: "best", dodge, parts: [{ ...shield[0], amount: 6 }] }) };
    expect(struck(tower, [5, 5, 1, 2]).attack.defence.dodged).toBeUndefined();
  });
});

describe("statuses", () => {
  test("Surpresa takes 4 off every roll, and counts once when the blow is from behind as well", () => {
    const target = model({ state: under("surprised") });
    expect([testRating(target, "agilidade").total, testRating(target, "coragem").total]).toEqual([2, -1]);
    const extra = defenceModifiers(
      "melee",
      { ...situationFrom(null), rear: true },
      { already: true, lowersPassive: true },
    );
    const { toHit } = blow({ target, guard: guard(), extra });
    expect([totalOf(toHit.passive), totalOf(toHit.defence.parts)]).toEqual([2, -4]);
  });

  test("the stance adds 1 to either defence, and Saque Rápido takes 2 off attacks", () => {
    const target = model({ state: under("stance") });
    expect(passiveDefence(target).total).toBe(7);
    const { toHit } = blow({ attacker: model({ state: under("quickDraw") }), target, guard: guard() });
    expect([totalOf(toHit.attack.parts), totalOf(toHit.defence.parts)]).toEqual([4, 1]);
  });
});
