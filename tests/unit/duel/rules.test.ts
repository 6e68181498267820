import { describe, expect, test } from "vitest";
import { replay } from "../../../module/rules/dice/tape.ts";
import { after } from "../../../module/variants/duel/rules/aftermath.ts";
import { attackOf, initiativeOf, isOut, parryOf, speedOf } from "../../../module/variants/duel/rules/duellist.ts";
import { fight } from "../../../module/variants/duel/rules/exchange.ts";
import { DEFAULT_FUMBLES, fumbleTable, isFromSource } from "../../../module/variants/duel/rules/fumbles.ts";
import { rollOrder } from "../../../module/variants/duel/rules/initiative.ts";
import { alrik, exchangeOf, ork, played, swings, weapon } from "./fixtures.ts";

const first = (...args) => swings(...args)[0];

function order(duellists, dice, lastRound = "") {
  const entrants = Object.entries(duellists).map(([id, one]) => ({ id, ...initiativeOf(one, lastRound) }));
  return played(rollOrder(entrants), dice).map(({ who, initiative }) => `${who.id} ${initiative.total}`);
}

const figures = (one) => [
  attackOf(one, one.weapons[0]).total,
  parryOf(one, one.weapons[0]).total,
  initiativeOf(one, "").total,
  speedOf(one).total,
];

test("AT, PRD, base INI and PI are those of the weapon in hand", () => {
  const withDagger = alrik({ weapons: [weapon(6, 11, 7, 4, { state: "stowed" }), weapon(5, 8, 6, 1)] });
  expect(first(withDagger, ork(), [8, 20, 3])).toMatchObject({
    needed: { total: 8 },
    injury: { impact: { total: 4 } },
  });
  expect(first(ork(), withDagger, [2, 6]).parry).toMatchObject({ needed: { total: 6 }, held: true });
  expect([alrik(), withDagger].map((one) => initiativeOf(one, "").total)).toEqual([6, 5]);
});

test("with nothing in hand there is no parry, and INI is the slowest weapon's", () => {
  const empty = alrik({ weapons: alrik().weapons.map((one) => ({ ...one, state: "stowed" })) });
  expect(first(ork(), empty, [2, 6])).toMatchObject({ parry: null, injury: { damage: { total: 4 } } });
  expect([empty, alrik({ weapons: [] })].map((one) => initiativeOf(one, "").total)).toEqual([5, 0]);
});

test("the higher INI + 1d6 strikes first, and a tie goes to the higher base", () => {
  expect(order({ ork: ork(), alrik: alrik() }, [6, 1])).toEqual(["ork 11", "alrik 7"]);
  expect(order({ a: ork(), b: alrik() }, [4, 3])).toEqual(["b 9", "a 9"]);
  expect(order({ a: ork(), b: alrik({ wounds: 1 }) }, [1, 2])).toEqual(["b 6", "a 6"]);
  expect(order({ b: ork(), a: ork() }, [2, 2])).toEqual(["a 7", "b 7"]);
});

test("a roll equal to AT or PRD succeeds, and a miss is not parried", () => {
  expect(first(alrik(), ork(), [12])).toMatchObject({ result: "miss", parry: null, injury: null });
  expect(first(alrik(), ork(), [11, 8])).toMatchObject({ result: "hit", parry: { held: true }, injury: null });
  expect(first(alrik(), ork(), [11, 9, 1]).parry.held).toBe(false);
});

test("damage is PI less PR, and never heals", () => {
  expect(first(alrik(), ork(), [3, 9, 3]).injury).toMatchObject({ impact: { total: 7 }, damage: { total: 5 } });
  expect(first(ork(), alrik(), [3, 9, 1]).injury.damage.total).toBe(0);
  const feeble = ork({ weapons: [weapon(5, 10, 8, -5, { dice: 2 })] });
  expect(first(feeble, alrik({ protection: 0 }), [3, 9, 1, 2]).injury.impact.total).toBe(0);
});

test("a 1 is a critical whatever the AT, doubles PI before PR, and wounds", () => {
  expect(first(ork({ wounds: 6 }), alrik(), [1, 20, 2])).toMatchObject({
    result: "critical",
    injury: { impact: { total: 6 }, damage: { total: 3 }, wounds: ["critical"] },
  });
});

test("a critical is parried on half the PRD, rounded down, and then does nothing", () => {
  expect(first(ork(), alrik(), [1, 3])).toMatchObject({ parry: { needed: { total: 3 }, held: true }, injury: null });
  expect(first(ork(), alrik(), [1, 4, 1]).parry.held).toBe(false);
});

describe("a 20 is a fumble, whatever the AT", () => {
  const master = alrik({ weapons: [weapon(6, 25, 7, 4), weapon(5, 8, 6, 1, { state: "stowed" })] });
  const left = (...dice) => after(master, "attacker", swings(master, ork(), [20, ...dice]), "fight/2");
  const states = ({ weapons }) => weapons.map(({ state }) => state);

  test("each house row does what it says", () => {
    expect(left(1)).toEqual({ ...master, stumbles: ["fight/2"] });
    expect(figures(left(9))).toEqual([23, 5, 6, 8]);
    expect(states(left(13))).toEqual(["dropped", "stowed"]);
    expect(left(17, 2)).toEqual({ ...master, pv: { value: 27, max: 30 } });
    expect(states(left(20))).toEqual(["broken", "stowed"]);
  });

  test("every face has a row, only the fourth is the source's, and a broken table is mended", () => {
    expect(DEFAULT_FUMBLES.flatMap((row, index) => (isFromSource(index + 1, row) ? [index + 1] : []))).toEqual([4]);
    expect(fumbleTable(["fall", "explode"])).toEqual(["fall", ...DEFAULT_FUMBLES.slice(1)]);
    expect(fumbleTable(null)).toHaveLength(20);
  });

  test("an edited table is the one that is read", () => {
    const result = swings(master, ork(), [20, 4], DEFAULT_FUMBLES.with(3, "nothing"));
    expect(after(master, "attacker", result, "fight/2")).toEqual(master);
  });
});

test("the disoriented lose 2 INI in the next round alone, and none outside combat", () => {
  const result = swings(ork(), alrik(), [20, 4, 18]);
  const dazed = after(ork(), "attacker", result, "fight/2");
  expect(["fight/1", "fight/2", "fight/3"].map((last) => initiativeOf(dazed, last).total)).toEqual([5, 3, 5]);
  expect(after(ork(), "attacker", result, "")).toEqual(ork());
});

describe("the free attack", () => {
  test("is parried at −2, before a critical halves that", () => {
    expect(swings(ork(), alrik(), [20, 4, 5, 6])[1].parry).toMatchObject({ needed: { total: 6 }, held: true });
    expect(swings(ork(), alrik(), [20, 4, 1, 3])[1].parry.needed.total).toBe(3);
    const result = swings(ork(), alrik(), [20, 4, 5, 7, 1]);
    expect(after(ork(), "attacker", result, "").pv.value).toBe(17);
    expect(after(alrik(), "defender", result, "")).toEqual(alrik());
  });

  test("needs a weapon, and gives none in return", () => {
    expect(swings(ork(), alrik({ weapons: [] }), [20, 4])).toHaveLength(1);
    const result = swings(ork(), alrik(), [20, 4, 20, 4]);
    expect(after(alrik(), "defender", result, "fight/1").stumbles).toEqual(["fight/1"]);
  });

  test.each([
    [false, "proxy"],
    [true, "target"],
  ])("and the parry, with own dice %s, are thrown by %s", (ownDice, by) => {
    const next = (tape) => replay(fight(exchangeOf(ork(), alrik({ ownDice }))), tape).request.by;
    expect([[], [5], [20, 4], [20, 4, 5]].map(next)).toEqual([undefined, by, by, undefined]);
  });
});

test("each serious wound is −2 AT, PRD and INI, −1 speed and −1d6 endurance", () => {
  expect([0, 1, 2].map((wounds) => figures(ork({ wounds })))).toEqual([
    [10, 8, 5, 8],
    [8, 6, 3, 7],
    [6, 4, 1, 6],
  ]);
  const tired = (endurance) =>
    after(ork({ endurance }), "defender", swings(alrik(), ork({ endurance }), [1, 7, 4, 2, 5]), "").endurance;
  expect([20, 3].map(tired)).toEqual([13, 0]);
});

test("PI above CN wounds, before PR, and wounds add up", () => {
  expect(first(alrik(), ork(), [3, 9, 5]).injury.wounds).toEqual([]);
  const result = swings(alrik(), ork({ wounds: 1 }), [3, 9, 6]);
  expect(result[0].injury).toMatchObject({ damage: { total: 8 }, wounds: ["heavy"] });
  expect(after(ork({ wounds: 1 }), "defender", result, "").wounds).toBe(2);
});

test("a duellist is out at 0 PV or on the GM's word, and parries no more", () => {
  const at = (value) => ork({ pv: { value, max: 20 } });
  expect([at(1), at(0), at(-4), ork({ beaten: true })].map(isOut)).toEqual([false, true, true, true]);
  expect(first(alrik(), at(0), [3, 1]).parry).toBeNull();
});

test("the example's three rounds", () => {
  const now = { ork: ork(), alrik: alrik() };
  const attack = (by, on, dice, round) => {
    const result = swings(now[by], now[on], dice);
    now[by] = after(now[by], "attacker", result, round);
    now[on] = after(now[on], "defender", result, round);
    return result;
  };
  expect(order(now, [4, 6], "0")).toEqual(["alrik 12", "ork 9"]);
  attack("alrik", "ork", [3, 9, 3], "1");
  attack("ork", "alrik", [9, 4], "1");
  expect([now.ork.pv.value, now.alrik.pv.value]).toEqual([15, 30]);

  expect(order(now, [4, 3], "1")).toEqual(["alrik 9", "ork 9"]);
  attack("alrik", "ork", [13], "2");
  expect(attack("ork", "alrik", [20, 4, 18], "2").map(({ result }) => result)).toEqual(["fumble", "miss"]);

  // The example states −2 and then takes 1 off. The order is the same.
  expect(order(now, [4, 3], "2")).toEqual(["alrik 9", "ork 7"]);
  expect(attack("alrik", "ork", [1, 7, 4], "3")[0]).toMatchObject({
    parry: { needed: { total: 4 }, held: false },
    injury: { impact: { total: 16 }, damage: { total: 14 } },
  });
  expect(now.ork).toMatchObject({ pv: { value: 1 }, wounds: 2 });
});
