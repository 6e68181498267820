import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as rules from "../../module/rules/index.ts";
import { fighter, plainAttack } from "./attack-fixtures.ts";

const {
  attackOdds,
  chance,
  gap,
  quadrant,
  resolveAttack,
  rollSkill,
  scriptedDice,
  seededDice,
  targetNumber,
  woundEntry,
} = rules;

const BASE = { x: 0, y: 0, diameter: 2.5 };
const NOT_FINITE = [NaN, Infinity, "3", true, {}];
const NOT_WHOLE = [...NOT_FINITE, 1.5, 1e20];
const REQUIRED = [undefined, null];
const NOT_RANK = [...NOT_WHOLE, -1, 6, "azul"];
const NOT_OBJECT = [3, "orc", []];
const NOT_DICE = [...REQUIRED, [1, 2], {}, Math.random, ...[0, 7, 2.5, undefined].map((face) => ({ d6: () => face }))];

function expectNamed(name, call, values) {
  const named = new RegExp(`^(each key of |each face of )?${name.replace(/[.[\]]/g, "\\$&")} must be .+, but it is `);
  for (const value of values) expect(() => call(value), `${name} = ${String(value)}`).toThrow(named);
}

test.each([
  ["faces", (bad) => scriptedDice(bad), [...REQUIRED, 3, "123", {}]],
  ["faces[1]", (bad) => scriptedDice([1, bad]), [...REQUIRED, ...NOT_WHOLE, 0, 7]],
  ["seed", (bad) => seededDice(bad), [...REQUIRED, ...NOT_WHOLE]],
  ["rating", (bad) => targetNumber(bad, 1), [...REQUIRED, ...NOT_WHOLE]],
  ["difficulty", (bad) => targetNumber(1, bad), [...REQUIRED, ...NOT_WHOLE]],
  ["rank", (bad) => rollSkill(bad, seededDice(1)), [...REQUIRED, ...NOT_RANK]],
  ["dice", (bad) => rollSkill(0, bad), NOT_DICE],
  ["needed", (bad) => rollSkill(0, seededDice(1), bad), NOT_WHOLE],
  ["rank", (bad) => chance(bad, 7), [...REQUIRED, ...NOT_RANK]],
  ["needed", (bad) => chance(0, bad), [...REQUIRED, ...NOT_WHOLE]],
  ["type", (bad) => woundEntry(bad, "head", 5), [...REQUIRED, "corte", "toString"]],
  ["location", (bad) => woundEntry("slashing", bad, 5), [...REQUIRED, "tail", "constructor", 5]],
  ["damage", (bad) => woundEntry("slashing", "head", bad), [...REQUIRED, ...NOT_WHOLE]],
  ["dice", (bad) => resolveAttack(plainAttack(), bad), NOT_DICE],
  ["a", (bad) => gap(bad, BASE), [...REQUIRED, ...NOT_OBJECT]],
  ["b.x", (bad) => gap(BASE, { ...BASE, x: bad }), [...REQUIRED, ...NOT_FINITE]],
  ["b.diameter", (bad) => gap(BASE, { ...BASE, diameter: bad }), [...REQUIRED, ...NOT_FINITE, -1]],
  ["b.elevation", (bad) => gap(BASE, { ...BASE, elevation: bad }), NOT_FINITE],
  ["model.facing", (bad) => quadrant({ ...BASE, facing: bad }, BASE), NOT_FINITE],
  ["point.y", (bad) => quadrant(BASE, { x: 1, y: bad }), [...REQUIRED, ...NOT_FINITE]],
])("a bad %s is named (case %#)", expectNamed);

test.each([
  ["attack", [...REQUIRED, ...NOT_OBJECT]],
  ["attack.rank", NOT_RANK],
  ["attack.weapon", [...REQUIRED, ...NOT_OBJECT]],
  ["attack.weapon.damage", [...REQUIRED, ...NOT_WHOLE, -1]],
  ["attack.weapon.type", [...REQUIRED, "corte"]],
  ["attack.weapon.potencia", [...NOT_WHOLE, -1]],
  ["attack.defence", [...NOT_OBJECT, true]],
  ["attack.defence.rank", [...REQUIRED, ...NOT_RANK]],
  ...["attack.attacker", "attack.target"].flatMap((side) => [
    [side, [...REQUIRED, ...NOT_OBJECT]],
    [`${side}.attributes`, [...REQUIRED, ...NOT_OBJECT]],
    ...Object.keys(fighter().attributes).map((key) => [`${side}.attributes.${key}`, [...REQUIRED, ...NOT_WHOLE]]),
    [`${side}.size`, ["médio", 4]],
    [`${side}.rd`, [...NOT_OBJECT, { chest: 2 }]],
    [`${side}.rd.head`, [...NOT_WHOLE, -1]],
  ]),
])("a bad %s is named", (path, values) => {
  const withBad = (value) => {
    const root = { attack: plainAttack() };
    const keys = path.split(".");
    keys.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), root)[keys.at(-1)] = value;
    return root.attack;
  };
  expectNamed(path, (bad) => attackOdds(withBad(bad)), values);
  expectNamed(path, (bad) => resolveAttack(withBad(bad), scriptedDice([])), values);
});

test("scripted dice say when they run out, and leave their list alone", () => {
  const faces = [1, 4];
  expect(() => rollSkill(1, scriptedDice(faces))).toThrow("ran out: faces has only 2");
  expect(faces).toEqual([1, 4]);
});

const manual = ["api", "forecast"].map((page) => readFileSync(`docs/${page}.md`, "utf8")).join("\n");
const examples = [...manual.matchAll(/```js\nimport (\{[^}]+\}) from "ultenor\/rules";\n([^`]+)```/g)];

test("the manual shows every export", () => {
  const shown = examples.flatMap(([, names]) => names.match(/\w+/g));
  expect([...new Set(shown)].sort()).toEqual(Object.keys(rules).sort());
});

test.each(examples.map(([, names, code]) => [names, code]))("the manual's example of %s is true", (names, code) => {
  expect.hasAssertions();
  const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, "expect($1).toEqual($2);");
  new Function(names, "expect", checked)(rules, expect);
});
