import fc from "fast-check";
import { expect, test } from "vitest";
import { readCell } from "../../../module/apps/import/cells.ts";
import { readFile } from "../../../module/apps/import/decode.ts";
import { ALL_OVER, COLUMNS, KINDS } from "../../../module/apps/import/formats.ts";
import { guessKind } from "../../../module/apps/import/grid.ts";
import { readSheet } from "../../../module/apps/import/read.ts";
import { cellOf } from "../../../module/apps/import/write.ts";
import { Refusal } from "../../../module/refusal.ts";
import { context, sample, speak } from "../spreadsheets/fixtures.ts";
import { numbersIn, textOf } from "./text.ts";

speak("pt-BR");

const PIECES = [..."0129,.;|-—()x '=\"\n", "Sim", "Médio", "Adaga", "Desvio", "Flechas", "Couro", "Azul", "cm", "999"];

/** Undefined for a refusal, which is the only way in which reading may fail. */
async function unlessRefused(read: () => unknown) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toMatch(/^$|^ULTENOR/);
  }
}

test.each(KINDS)("any cell of a %s is refused, or fits its field and reads back as it is written", async (kind) => {
  const property = fc.asyncProperty(fc.constantFrom(...COLUMNS[kind]), textOf(PIECES, 5), async (column, cell) => {
    const value = await unlessRefused(() => readCell(cell.trim(), kind, column, context));
    if (value === undefined) return;
    expect(numbersIn(value).filter((number) => !Number.isFinite(number))).toEqual([]);
    if (typeof value === "number") {
      const {
        min = 0,
        max = Infinity,
        integer,
      } = context.field(kind, column === ALL_OVER ? "locations.torso.rd" : column.path);
      expect(value >= min && value <= max && (!integer || Number.isInteger(value))).toBe(true);
    }
    const written = cellOf({ values: { [column.path]: value } }, column, context);
    expect(readCell(written, kind, column, context)).toEqual(value);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["weapons", "criaturas"])("however %s.csv is damaged, it gives rows or says what is wrong", async (name) => {
  const inserted = fc.oneof(textOf(PIECES, 3).map(Buffer.from), fc.uint8Array({ maxLength: 3 }));
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(6), inserted), { minLength: 1, maxLength: 3 });
  const seen = new Set();
  const property = fc.asyncProperty(edits, fc.boolean(), async (edits, lenient) => {
    const bytes = [...Buffer.from(sample(name))];
    for (const [at, cut, added] of edits) bytes.splice(at % bytes.length, cut, ...added);
    await unlessRefused(async () => {
      const text = await readFile(new Blob([new Uint8Array(bytes)]));
      const { rows, problems } = readSheet(text, guessKind(text, "weapon", context.spellings), context, lenient);
      seen.add(rows.length > 0);
      // A bad file gives no rows at all, and a good one gives some.
      expect(rows.length > 0).toBe(problems.length === 0);
      expect(numbersIn(rows).filter((number) => !Number.isFinite(number))).toEqual([]);
      expect(rows.filter((row) => !row.name.trim())).toEqual([]);
      for (const { line } of problems) expect(line >= 1 && line <= text.split(/\r\n?|\n/).length).toBe(true);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(seen).toEqual(new Set([true, false]));
});
