import { expect, test } from "vitest";
import { run, scriptedDice, seededDice } from "../../../module/rules/dice/sources.ts";
import { hasStatus } from "../../../module/rules/fight/statuses.ts";
import { Contender, modelOf } from "../../../module/rules/forecast/contender.ts";
import { DEFAULT_WORLD_RULES } from "../../../module/rules/forecast/encounter.ts";
import { fateOf } from "../../../module/rules/forecast/fates.ts";
import { fight } from "../../../module/rules/forecast/fight.ts";
import { act } from "../../../module/rules/forecast/tactics.ts";
import { encounterOf } from "../../../module/rules/public/forecast.ts";
import { bodyState, effect, inflict, manualCondition } from "../wounds/rules.ts";
import { attributes, DUMMY, SOLDIER } from "./fighters.ts";

const HARDY = attributes({ agilidade: 20, forca: 20, intelecto: 20, porte: 20, percepcao: 20 });
const [LEFT_LEG, HEAD] = [1, 6];

/** `turn` has the first fighter act, on these dice and then on 1s. */
function pair(first, second, changes = {}) {
  const rules = { ...DEFAULT_WORLD_RULES, ...changes };
  const encounter = { ...encounterOf({ sides: [[first], [second]] }), rules };
  const all = encounter.sides.map(
    ([entrant], side) =>
      new Contender(entrant, side, rules, modelOf(entrant, entrant.armour, bodyState(entrant.body, 0)), 0),
  );
  const turn = (...faces) => act(all[0], all, rules, scriptedDice([...faces, ...Array(20).fill(1)]));
  return { one: all[0], foe: all[1], all, encounter, turn };
}

const striker = (damage, type = "slashing", more = {}) => ({
  attributes: attributes({ agilidade: 20 }),
  weapon: { damage: damage - 5, type, ...more },
});
const sturdy = (more = {}) => ({ attributes: HARDY, ...more });

function wound(one, type, location, damage) {
  const blow = { type, location, damage, magical: false, at: 0, primaryHand: "right" };
  one.addWounds(run(inflict(blow), seededDice(1)).wounds);
}

test("the third action is at −2, and there is no sixth", () => {
  const { one, foe, turn } = pair(striker(5), sturdy(), {
    wounds: { ...DEFAULT_WORLD_RULES.wounds, accumulate: true },
  });
  one.used = 2;
  turn(3, 4, LEFT_LEG);
  expect(foe.body.wounds).toHaveLength(0);
  one.used = 1;
  turn(3, 3, LEFT_LEG);
  expect(foe.body.wounds).toHaveLength(1);
  one.used = 5;
  expect(turn()).toBe(false);
});

test("a rolled defence costs the defender an action, and one with none left stands passive", () => {
  const { foe, turn } = pair(striker(5), sturdy({ defence: { rank: 0, policy: "always" } }));
  turn(6, 6);
  expect(foe.used).toBe(1);
  foe.used = 5;
  turn();
  expect(foe.used).toBe(5);
});

test("a fighter that is held rolls no defence, as at the table", () => {
  const { foe, turn } = pair(striker(5), sturdy({ defence: { rank: 0, policy: "always" } }));
  foe.addCondition(manualCondition({ status: "held", at: 0 }));
  turn(6, 6);
  expect(foe.used).toBe(0);
});

test("a fallen fighter stands, then picks its weapon up, and only then strikes", () => {
  const { one, foe, turn } = pair(striker(9), DUMMY);
  one.addCondition(manualCondition({ status: "prone", at: 0 }));
  const dropping = [effect("drop", 0, { side: "right", lasts: "untilEnded" })];
  const stamps = { healedAt: null, stabilisedAt: null, revivedAt: null };
  one.addWounds([{ origin: "cell", level: "none", at: 0, effects: dropping, ...stamps }]);
  turn();
  expect(one.state).toMatchObject({ prone: false, dropped: ["weapon"] });
  turn();
  expect([one.state.dropped, foe.body.wounds]).toEqual([[], []]);
  turn(6, 6, LEFT_LEG);
  expect(foe.body.wounds).toMatchObject([{ type: "slashing", damage: 9 }]);
});

test("a lodged weapon takes an action to pull out, which wounds again", () => {
  const { one, foe, all, encounter, turn } = pair(striker(10, "piercing"), sturdy());
  turn(6, 6, HEAD);
  expect(one.stuck).not.toBeNull();
  const reserve = pair(DUMMY, DUMMY).foe;
  act(one, [...all, reserve], encounter.rules, seededDice(1));
  expect([one.stuck, one.used, reserve.body.wounds]).toEqual([null, 2, []]);
  expect(foe.body.wounds.map(({ origin }) => origin)).toEqual(["cell", "extraction"]);
});

test.each([
  [true, 9],
  [false, 10],
])("with wear %s, a heavy blow leaves the weapon and the armour at %i", (wear, left) => {
  const { one, foe, turn } = pair(striker(15), sturdy({ rd: { leftLeg: 2 } }), { wear });
  turn(6, 6, LEFT_LEG);
  expect([one.weapons[0].durability, foe.model.armour[0].locations.leftLeg.durability]).toEqual([left, left]);
  expect(one.entrant.weapons[0].durability).toBe(10);
});

test("an archer with no shots left uses its fists", () => {
  const { one, foe, turn } = pair(striker(9, "piercing", { ranged: true }), sturdy());
  one.weapons[0].shots = 1;
  turn(1, 1);
  turn(6, 6, LEFT_LEG);
  expect(foe.body.wounds).toMatchObject([{ type: "bludgeoning", damage: 8 }]);
});

test("where hits accumulate, the second replaces the first", () => {
  const { foe, turn } = pair(striker(5), sturdy(), { wounds: { ...DEFAULT_WORLD_RULES.wounds, accumulate: true } });
  turn(6, 6, LEFT_LEG);
  turn(6, 6, LEFT_LEG);
  expect(foe.body.wounds).toMatchObject([{ damage: 10 }]);
});

test.each([
  ["melee", false, "facil", true],
  ["a shot", true, "facil", false],
  ["melee with the test switched off", false, null, false],
])("a coward wounded by %s", (_name, ranged, courage, routed) => {
  const coward = sturdy({ secondaries: { coragem: -20 } });
  const first = { ...striker(5, "slashing", { ranged }), secondaries: { reflexos: 99 } };
  const { foe, all, encounter } = pair(first, coward, { courage, initiativeDice: 0 });
  // The lot for ties, one hit, and misses from then on.
  fight(all, { ...encounter, rounds: 2, actions: 1 }, scriptedDice([1, 6, 6, LEFT_LEG, ...Array(30).fill(1)]));
  expect(foe.body.wounds).toHaveLength(1);
  expect([hasStatus(foe.state, "routed"), foe.used]).toEqual([routed, routed ? 0 : 1]);
});

test.each([
  [null, "slashing", "leftLeg", 1],
  ["wounded", "bludgeoning", "leftArm", 12],
  ["maimed", "slashing", "head", 12],
  ["dying", "electric", null, 15],
  ["dead", "slashing", "head", 20],
])("the fate is %s after %s to the %s for %i", (fate, type, location, damage) => {
  const { foe } = pair(SOLDIER, sturdy());
  wound(foe, type, location, damage);
  expect(fateOf(foe)).toBe(fate);
});

test("a wound that it came with is not the fight's doing", () => {
  const { foe, encounter } = pair(SOLDIER, sturdy());
  wound(foe, "bludgeoning", "leftArm", 12);
  expect(fateOf(new Contender({ ...foe.entrant, body: foe.body }, 1, encounter.rules, foe.model, 0))).toBeNull();
});
