/** The rulebook's worked brawl. Anphar is Pequeno, with RD 2; Anfalor is Médio, in mail. */
import { expect, test } from "vitest";
import { resolveAttack, scriptedDice } from "../../module/rules/index.ts";
import { everywhere, fighter, guard, model, piece, struck } from "./attack-fixtures.ts";
import { stateOf, statuses } from "./wounds/fixtures.ts";

const anphar = fighter(8, 6, { size: "pequeno", rd: everywhere(2) });
const anfalor = fighter(8, 9, { rd: everywhere(5) });
const weapon = { damage: 3, type: "bludgeoning" };

const modelOf = ({ attributes, size = "medio", rd }, extra = {}) =>
  model({ stats: { ...model().stats, ...attributes }, size, armour: [piece(rd.torso)], ...extra });
const after = ({ harm }, now) =>
  stateOf(
    harm.wounds.map((wound, index) => ({ ...wound, id: `wound${index}`, blow: "blow" })),
    now,
  );
const punch = () => struck({ attacker: modelOf(anphar), target: modelOf(anfalor) }, [4, 4, 5]);
const kick = (extra = {}) =>
  struck({ attacker: modelOf(anfalor, extra), target: modelOf(anphar), guard: guard() }, [5, 5, 6, 5, 3]);

test("Anphar's punch needs 4, and 2 of its 9 damage get through", () => {
  const result = resolveAttack({ attacker: anphar, target: anfalor, weapon }, scriptedDice([4, 4, 5]));
  expect(result).toEqual({ needed: 4, total: 8, hit: true, location: "torso", damage: 2, level: "atordoado" });
  expect(statuses(after(punch(), 0))).toEqual(expect.arrayContaining(["dazed", "stunned"]));
});

test("Anfalor's kick beats a block of 10, breaks the left arm and knocks out for a round", () => {
  const attack = { attacker: anfalor, target: anphar, weapon, defence: { rank: 0 } };
  const result = resolveAttack(attack, scriptedDice([5, 5, 6, 5, 3]));
  expect(result).toEqual({ needed: 8, total: 11, hit: true, location: "leftArm", damage: 12, level: "ferido" });
  const { effects } = kick().harm.wounds[0];
  expect(effects).toContainEqual(expect.objectContaining({ subject: "fracture", side: "left" }));
  expect(effects).toContainEqual(expect.objectContaining({ kind: "check", subject: "fibra", amount: 7 }));
  expect([10, 20].map((now) => after(kick(), now).cannotAct)).toEqual(["knockedOut", null]);
});

test("while the punch's stun lasts the kick needs 9, and once it has ended 8", () => {
  expect([20, 40].map((now) => kick({ state: after(punch(), now) }).attack.needed.total)).toEqual([9, 8]);
});
