import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { AMOUNTS } from "../../../module/apps/import/cells.ts";
import { readFile } from "../../../module/apps/import/decode.ts";
import { absenceOf, KINDS } from "../../../module/apps/import/formats.ts";
import { readSheet } from "../../../module/apps/import/read.ts";
import { exportedColumns, writeSheet } from "../../../module/apps/import/write.ts";
import { fold } from "../../../module/fold.ts";
import { context, KNOWN, speak } from "./fixtures.ts";

const awkward = (...more) =>
  fc
    .string({ unit: fc.constantFrom(..."=+-@'\";,|<>&{}$ aãÉ1", "🗡", ...more), maxLength: 8 })
    .map((text) => text.trim());
const name = awkward()
  .map((text) => text.replace(/ +/g, " "))
  .filter(Boolean);
const knownOf = (type) => fc.constantFrom(...KNOWN.filter((item) => item.type === type));

function valueOf(kind, { path, list, link, prose }) {
  if (prose) return awkward("\n", "\t");
  if (link)
    return fc.option(
      knownOf(link).map(({ slug }) => slug),
      { nil: "" },
    );
  if (list) {
    const amount = AMOUNTS[list] ? fc.option(fc.integer({ min: 0, max: 5 })) : fc.constant(null);
    return fc.uniqueArray(fc.record({ name: knownOf(list).map((item) => item.name), amount }), {
      selector: (item) => item.name,
      maxLength: 3,
    });
  }
  const { choices, initial, nullable, integer, min, max } = context.field(kind, path);
  if (choices) return fc.constantFrom(...choices);
  if (typeof initial === "boolean") return fc.boolean();
  const scale = integer ? 1 : 1000;
  const number = fc.integer({ min: min * scale, max: Math.min(max, 999) * scale }).map((value) => value / scale);
  return nullable ? fc.option(number) : number;
}

function rowsOf(kind) {
  const columns = exportedColumns(kind);
  const values = fc.record(Object.fromEntries(columns.map((column) => [column.path, valueOf(kind, column)])));
  // An attribute of 0 stands for one that is absent.
  const withAbsences = (given) => ({
    ...given,
    ...Object.fromEntries(columns.filter(absenceOf).map((column) => [absenceOf(column), given[column.path] === 0])),
  });
  const row = fc.record({ name, values: values.map(withAbsences) });
  return fc.uniqueArray(row, { selector: (each) => fold(each.name), minLength: 1, maxLength: 4 });
}

test.each(
  KINDS.flatMap((kind) => [
    [kind, "pt-BR", "en"],
    [kind, "en", "pt-BR"],
  ]),
)("any %s exported in %s holds no formula, and is read back the same in %s", async (kind, writer, reader) => {
  const property = fc.asyncProperty(rowsOf(kind), async (rows) => {
    speak(writer);
    const file = writeSheet(rows, kind, context);
    const cells = Papa.parse(file, { delimiter: writer === "en" ? "," : ";" }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
    speak(reader);
    const reading = readSheet(await readFile(new Blob([file])), kind, context);
    expect(reading.problems).toEqual([]);
    expect(reading.rows.map((row) => ({ name: row.name, values: row.values }))).toEqual(rows);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test("Portuguese is written as Excel in Brazil opens it, and no rows give a template", () => {
  speak("pt-BR");
  expect(writeSheet([], "skill", context)).toBe("\ufeffNome;Atributo;Tipo;Descrição\r\n");
  expect(writeSheet([{ name: "=1+1", values: { range: 1.125 } }], "weapon", context)).toContain(
    `"'=1+1";;;;;;;1,1250;`,
  );
});
