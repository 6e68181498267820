import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../../module/rules/dice/tape.ts";
import { fight } from "../../../module/variants/duel/rules/exchange.ts";
import { duelOdds } from "../../../module/variants/duel/rules/odds.ts";
import { alrik, exchangeOf, ork, weapon } from "./fixtures.ts";

/** Plays the rule on every sequence of faces. A fumble's own dice can't touch the defender's odds, so it ends there. */
function enumerated(exchange, pv) {
  const odds = { lands: 0, critical: 0, wound: 0, out: 0, damage: 0 };
  const explore = (tape, chance, owed = 0, sides = 6) => {
    if (owed > 0) {
      for (let face = 1; face <= sides; face++) explore([...tape, face], chance / sides, owed - 1, sides);
      return;
    }
    const { done, request, value } = replay(fight(exchange), tape);
    if (!done && request.purpose !== "fumble") explore(tape, chance, request.count, request.sides);
    const injury = value?.[0].injury;
    if (!injury) return;
    odds.lands += chance;
    odds.damage += chance * injury.damage.total;
    if (value[0].result === "critical") odds.critical += chance;
    if (injury.wounds.length > 0) odds.wound += chance;
    if (injury.damage.total >= pv) odds.out += chance;
  };
  explore([], 1);
  return odds;
}

const closeTo = (odds) =>
  Object.fromEntries(Object.entries(odds).map(([name, value]) => [name, expect.closeTo(value, 10)]));

test("Alrik's axe on the Ork, worked out by hand", () => {
  // Ten plain faces against a parry of 8, and one critical against a parry of 4.
  const [plain, critical] = [0.5 * 0.6, 0.05 * 0.8];
  expect(duelOdds(exchangeOf(alrik(), ork()), 15)).toEqual(
    closeTo({
      lands: 0.34,
      critical,
      wound: critical + plain / 6,
      out: critical / 3,
      damage: plain * 5.5 + critical * 13,
    }),
  );
});

test("the odds are those of playing every sequence of dice", () => {
  const between = (min, max) => fc.integer({ min, max });
  const duel = fc.record({
    attack: between(0, 23),
    parry: fc.option(between(0, 43)),
    dice: between(1, 2),
    bonus: between(-4, 6),
    wounds: between(0, 2),
    protection: between(0, 9),
    constitution: between(0, 18),
    pv: between(1, 20),
  });
  fc.assert(
    fc.property(duel, ({ attack, parry, dice, bonus, pv, ...defender }) => {
      const exchange = exchangeOf(
        alrik({ wounds: defender.wounds, weapons: [weapon(6, attack, 7, bonus, { dice })] }),
        ork({ ...defender, weapons: parry === null ? [] : [weapon(5, 10, parry, 1)] }),
      );
      expect(duelOdds(exchange, pv)).toEqual(closeTo(enumerated(exchange, pv)));
    }),
    { seed: 6, numRuns: 40 },
  );
});
