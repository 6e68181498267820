import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber } from "../../module/apps/parse-number.ts";

test.each([
  ...["6,25", "6.25", " 6,25 cm", "6.25CM", "+6,25", "6,25\u00a0cm", "６．２５", "06,2500"].map((typed) => [
    typed,
    6.25,
  ]),
  ...["-2", "−2", "–2", "− 2", "-2,0"].map((typed) => [typed, -2]),
  ["+2", 2],
  [",5", 0.5],
  ["0,125", 0.125],
  ["180°", 180],
  ["-0", 0],
])("%j is %d", (typed, value) => {
  expect(parseNumber(typed, false)).toBe(value);
});

test.each([
  "",
  "  ",
  "-",
  "cm",
  ",",
  "six",
  "2d6",
  "1e3",
  "0x10",
  "Infinity",
  "6,2,5",
  "6 25",
  "--2",
  "2-",
  "3 m",
  "1/2",
])("%j is no number", (typed) => {
  expect([parseNumber(typed, false), parseNumber(typed, true)]).toEqual([null, null]);
});

test.each(["1.250", "1,250", "1 250", "1\u202f250"])("%j is read only where it can't be a fraction", (typed) => {
  expect([parseNumber(typed, true), parseNumber(typed, false)]).toEqual([1250, null]);
});

test("a fraction in a field of whole numbers keeps its point, so that it is refused and not read as 625", () => {
  expect(parseNumber("6,25", true)).toBe(6.25);
});

test("a number reads back as either language writes it", () => {
  const property = fc.property(fc.integer({ min: -1e6, max: 1e6 }), fc.constantFrom("en", "pt-BR"), (whole, lang) => {
    expect(parseNumber(whole.toLocaleString(lang), true)).toBe(whole);
    expect(parseNumber((whole / 100).toLocaleString(lang, { useGrouping: false }), false)).toBe(whole / 100);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("nothing typed gives NaN or an infinity", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0159.,+-− cme") });
  const property = fc.property(typed, fc.boolean(), (text, whole) => Number.isFinite(parseNumber(text, whole) ?? 0));
  fc.assert(property, { seed: 1, numRuns: 2000, examples: [["9".repeat(400), true]] });
});

test("a superscript is no digit, and a Brazilian keyboard's º is a degree sign", () => {
  expect(["2²", "½", "180º"].map((typed) => parseNumber(typed, true))).toEqual([null, null, 180]);
});
