import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber } from "../../../module/apps/numbers.ts";
import { figure } from "../../../module/i18n.ts";
import { Refusal } from "../../../module/refusal.ts";
import { replay } from "../../../module/rules/dice/tape.ts";
import { lengthOf, rollLength, shortest } from "../../../module/rules/hazards/lengths.ts";
import { FUMBLES, fumbleTable } from "../../../module/variants/duel/rules/fumbles.ts";
import { parseFlags } from "../../../tools/start/flags.ts";
import { speak } from "../spreadsheets/fixtures.ts";
import { textOf } from "./text.ts";

const RUNS = { seed: 1, numRuns: 3000 };

test("a field gives a number within its limits that has the typed digits, or a refusal that names the field", () => {
  const language = fc.constantFrom("en", "pt-BR");
  let read = 0;
  const property = fc.property(
    textOf([..."0125,.+- °", "cm", "000"], 6),
    fc.boolean(),
    language,
    (typed, integer, lang) => {
      speak(lang);
      const limits = { label: "Field", integer, min: -500, max: 5000 };
      let value: number;
      try {
        value = readNumber(typed, limits);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(error.message).toContain("Field");
        return;
      }
      read++;
      expect(value >= -500 && value <= 5000 && (!integer || Number.isInteger(value)) && !Object.is(value, -0)).toBe(
        true,
      );
      const digits = (text: string) =>
        text
          .normalize("NFKC")
          .replace(/\D/g, "")
          .replace(/^0+|0+$/g, "");
      expect(digits(value.toFixed(12))).toBe(digits(typed));
      // A field shows hundredths, and takes back what it shows.
      expect(Math.abs(readNumber(figure(value), limits) - value)).toBeLessThan(0.00501);
    },
  );
  fc.assert(property, RUNS);
  expect(read).toBeGreaterThan(300);
});

test("a hazard's length is refused by name, or rolls no less than its shortest", () => {
  let read = 0;
  const property = fc.property(textOf([..."01369dD+- ", "d6", "d3"], 4), (amount) => {
    const [length, least] = [lengthOf(amount), shortest(lengthOf(amount))];
    if (least === null) {
      expect(() => replay(rollLength(length), [])).toThrow(/^length must be/);
      return;
    }
    read++;
    const ones = [];
    while (!replay(rollLength(length), ones).done) ones.push(1);
    expect(replay(rollLength(length), ones).value).toBe(least * 10);
  });
  fc.assert(property, RUNS);
  expect(read).toBeGreaterThan(300);
});

test("whatever is stored as the fumble table, each face has a row, and a whole table reads back as it is", () => {
  const rows = fc.array(fc.oneof(fc.constantFrom(...FUMBLES), fc.jsonValue()), { maxLength: 25 });
  const property = fc.property(fc.oneof(rows, fc.jsonValue()), (stored) => {
    const table = fumbleTable(stored);
    expect(table.filter((row) => FUMBLES.includes(row))).toHaveLength(20);
    expect(fumbleTable(table)).toEqual(table);
  });
  fc.assert(property, { seed: 1 });
});

test("any command line gives flags that can be written and read again, or an error that names what is wrong", () => {
  const names = fc.constantFrom("--generation", "--port", "--reset", "--no-open", "--help", "13", "14", "0", "--");
  const word = fc.oneof(
    { weight: 3, arbitrary: names },
    textOf(["--port=", "--generation=", "--reset=", ..."-1369 ."], 4),
  );
  const property = fc.property(fc.array(word, { maxLength: 4 }), (args) => {
    let flags;
    try {
      flags = parseFlags(args);
    } catch (error) {
      expect(error.message).toMatch(/^--(port|generation) must be|^(Unknown option|Unexpected argument|Option) '/);
      return;
    }
    const { generation, port, reset, open, help } = flags;
    expect([13, 14].includes(generation) && Number.isInteger(port) && port >= 0 && port < 2 ** 16).toBe(true);
    const switches = [reset && "--reset", !open && "--no-open", help && "--help"].filter(Boolean);
    expect(parseFlags([`--generation=${generation}`, `--port=${port}`, ...switches])).toEqual(flags);
  });
  fc.assert(property, RUNS);
});
