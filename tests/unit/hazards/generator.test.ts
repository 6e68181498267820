import { expect, test } from "vitest";
import { COLUMNS, generate } from "../../../module/rules/hazards/generator.ts";
import { flawOf } from "../../../module/rules/hazards/hazard.ts";
import { lengthOf, rollLength } from "../../../module/rules/hazards/lengths.ts";
import { exposing, patient, poison, rolling } from "../healing/fixtures.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** What each face gives in one column, while the others show 3. */
const column = (kind, index, read) =>
  FACES.map((face) =>
    read(
      rolling(
        generate(kind),
        ...Array(kind === "poison" ? 6 : 7)
          .fill(3)
          .with(index, face),
      ),
    ),
  );

const length = ({ amount, unit }) => `${amount} ${unit}`;
const effect = ({ level, fadiga, paralysis, necrosis }) => [level, fadiga, paralysis, necrosis].join();

const ONSETS = ["0 round", "1 round", "1d3 turno", "1d3 round", "1d6 round", "1 day"];
const INTERVALS = ["1", "1d3", "1d6", "1d6+2", "2d6", "2d6+1"].map((amount) => `${amount} round`);
const NDS = ["muitoFacil", "muitoFacil", "facil", "moderado", "dificil", "muitoDificil"];

test.each([
  ["delivery", 0, ({ delivery }) => delivery, ["inhaled", "inhaled", "injected", "touch", "wound", "wound"]],
  ["onset", 1, ({ onset }) => length(onset), ONSETS],
  ["potency", 2, ({ potency }) => potency, [0, 2, 3, 5, 7, 9]],
  ["interval", 4, ({ interval }) => length(interval), INTERVALS],
  ["difficulty", 5, ({ difficulty }) => difficulty, NDS],
])("%s: every face of a poison's column has its row", (_id, index, read, rows) => {
  expect(column("poison", index, read)).toEqual(rows);
});

test("a poison's effects", () => {
  expect(column("poison", 3, effect)).toEqual([
    "injuriado,0,false,none",
    "ferido,0,false,none",
    "none,1,false,none",
    "none,0,true,none",
    "muitoFerido,1,false,none",
    "none,0,false,tissue",
  ]);
});

test("a chosen column rolls no die", () => {
  const chosen = { delivery: { delivery: "touch" }, effect: { level: "morte", fadiga: 4 } };
  expect(rolling(generate("poison", chosen), 1, 2, 1, 6)).toMatchObject({
    delivery: "touch",
    level: "morte",
    potency: 2,
  });
});

test("only a poison that is inhaled or enters a wound reaches an organ", () => {
  const necroses = FACES.map((face) => rolling(generate("poison"), face, 1, 1, 6, 1, 1).necrosis);
  expect(necroses).toEqual(["organ", "organ", "tissue", "tissue", "organ", "organ"]);
  expect(flawOf(poison({ delivery: "touch", necrosis: "liver" }))).toBe("organ");
});

test("2d6 picks one of eleven symptoms", () => {
  const symptom = (a, b) => rolling(generate("disease"), a, b, 1, 1, 1, 1, 1).symptom;
  expect([symptom(1, 1), symptom(1, 2), symptom(3, 4), symptom(6, 6)]).toEqual([
    "wasting",
    "blindness",
    "fever",
    "cardiacArrest",
  ]);
  expect(new Set(FACES.flatMap((a) => FACES.map((b) => symptom(a, b)))).size).toBe(11);
});

test("a disease has a poison's times, potencies and NDs, and no delivery", () => {
  expect(column("disease", 2, ({ onset }) => length(onset))).toEqual(ONSETS);
  expect(column("disease", 3, ({ potency }) => potency)).toEqual([0, 2, 3, 5, 7, 9]);
  expect(column("disease", 5, ({ interval }) => length(interval))).toEqual(INTERVALS);
  expect(column("disease", 6, ({ difficulty }) => difficulty)).toEqual(NDS);
  expect(COLUMNS.disease.map(({ id }) => id)).not.toContain("delivery");
});

test("a disease's effects", () => {
  expect(column("disease", 4, effect)).toEqual([
    "ferido,0,false,none",
    "muitoFerido,0,false,none",
    "none,2,false,none",
    "none,0,true,none",
    "incapacitado,3,false,none",
    "morte,0,false,none",
  ]);
});

test("a length is read as it is typed, and rolled in seconds", () => {
  expect(rolling(rollLength(lengthOf(" 2D6 + 1 ")), 2, 5)).toBe(80);
  expect(rolling(rollLength(lengthOf("d3", "turno")), 5)).toBe(90);
  expect(rolling(rollLength(lengthOf(12, "hour")))).toBe(43_200);
});

test.each(["0", "-1", "", "1.5", "1 2", "soon", "0d6", "1d7", "1d6-1", "1000"])(
  "an interval of “%s” is impossible",
  (amount) => {
    const hazard = poison({ interval: lengthOf(amount) });
    expect(flawOf(hazard)).toBe("interval");
    expect(() => rolling(exposing(patient(), hazard))).toThrow(/hazard must be one with a possible interval/);
  },
);
