import fc from "fast-check";

/** What breaks parsers: digits of other scripts, spaces that aren't, halves of a surrogate pair, and markup. */
const ODD = [
  ..."０٣²½−–\u00a0\u200b\u202e\ufeff\0\t\r\n\"'\\<>&{}$%",
  "\ud83d",
  "🗡",
  "e9",
  "NaN",
  "Infinity",
  "__proto__",
];

/** Text made mostly of a grammar's own pieces, so that it often comes close to being valid. */
export const textOf = (pieces: Iterable<string>, maxLength = 8) =>
  fc
    .array(fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...pieces) }, fc.constantFrom(...ODD)), { maxLength })
    .map((chosen) => chosen.join(""));

/** Every number in a value, however deep. */
export const numbersIn = (value: unknown): number[] =>
  typeof value === "object" && value !== null
    ? Object.values(value).flatMap(numbersIn)
    : [value].filter((one) => typeof one === "number");
