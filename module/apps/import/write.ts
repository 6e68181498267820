/** Writes rows as a spreadsheet in the reader's language, which `readSheet` reads back the same. */
import Papa from "papaparse";
import { t, translate } from "../../i18n.ts";
import { parseNumber } from "../parse-number.ts";
import { FORMULA } from "./cells.ts";
import { absenceOf, type Column, COLUMNS, type Context, type Kind, NAME, type Row } from "./formats.ts";

function numberText(value: number): string {
  const text = value.toLocaleString(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 10 });
  // 1,125 could be a thousand and more; 1,1250 can't.
  return parseNumber(text, false) === null ? `${text}0` : text;
}

export function cellOf({ values }: Row, column: Column, { library }: Context): string {
  const value = values[column.path] ?? null;
  if (values[absenceOf(column) ?? ""]) return "—";
  if (value === null) return "";
  if (typeof value === "number") return numberText(value);
  if (typeof value === "boolean") return t(value ? "Import.yes" : "Import.no");
  if (Array.isArray(value))
    return value.map(({ name, amount }) => (amount === null ? name : `${name} (${amount})`)).join("; ");
  if (column.link) return library.withSlug(column.link, value)?.name ?? value;
  return column.choices ? t(`${column.choices}.${value}`) : value;
}

export const exportedColumns = (kind: Kind): Column[] => COLUMNS[kind].filter(({ shorthand }) => !shorthand);

/** With a BOM, and with semicolons where the comma is the decimal mark, so that Excel opens it as it is. */
export function writeSheet(rows: Row[], kind: Kind, context: Context): string {
  const columns = exportedColumns(kind);
  const table = [
    [NAME, ...columns].map(({ label }) => translate(label)),
    ...rows.map((row) => [row.name, ...columns.map((column) => cellOf(row, column, context))]),
  ];
  const delimiter = numberText(0.5).includes(",") ? ";" : ",";
  const trimmed = table.map((cells) => cells.map((cell) => cell.trim()));
  return `\ufeff${Papa.unparse(trimmed, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
