/** Reads a whole spreadsheet into rows, and lists everything that is wrong with it. */
import { fold, words } from "../../fold.ts";
import { t, translate } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { excerpt, isDash, readCell, unescaped } from "./cells.ts";
import { absenceOf, ALL_OVER, type Column, type Context, type Kind, NAME, RD_PATHS, type Row } from "./formats.ts";
import { type Grid, gridOf, type Line } from "./grid.ts";

export interface Problem {
  line: number;
  text: string;
}

interface ReadRow extends Row {
  /** The paths whose values are only defaults: those of blank cells, and the figure of an absent attribute. */
  unsaid: string[];
}

export interface Reading {
  /** The line of the header. */
  header: number;
  columns: Column[];
  /** The headers that name no column. */
  unknown: string[];
  /** Empty if there is any problem, so that no part of a bad file can be imported. */
  rows: (ReadRow & { line: number })[];
  problems: Problem[];
}

const problem = (key: string, data?: Record<string, string | number>) => t(`Import.problem.${key}`, data);

function repeatedIn({ header, columns }: Grid): string[] {
  return columns.flatMap((column, index) =>
    column && columns.indexOf(column) < index
      ? problem("repeated", { typed: excerpt(header.cells[index] ?? ""), label: translate(column.label) })
      : [],
  );
}

/** What is wrong with a line as a whole, which makes its cells not worth reading. */
function flawOf({ cells, badQuotes }: Line, { header, columns }: Grid): string | undefined {
  if (badQuotes) return problem("quotes");
  const stray = cells.find((cell, index) => cell && !header.cells[index]);
  if (stray) return problem("stray", { typed: excerpt(stray) });
  if (cells.some((cell) => cell.includes("\ufffd"))) return problem("garbled");
  const name = cells[columns.indexOf(NAME)];
  if (!name) return problem("noName");
  if (/^(sub)?tota(l|is|ls)( geral)?$/.test(words(name))) return problem("total", { typed: name });
  // A subheading or a footnote would otherwise become a document.
  const alone = cells.filter(Boolean).length === 1 && header.cells.filter(Boolean).length > 1;
  return alone ? problem("onlyName", { typed: excerpt(name) }) : undefined;
}

function rowOf(
  { cells }: Line,
  { columns }: Grid,
  kind: Kind,
  context: Context,
  report: (text: string) => void,
): ReadRow {
  const values: Row["values"] = {};
  const unsaid = new Set<string>();
  const cellAt = (index: number) => unescaped(cells[index] ?? "");
  for (const [index, column] of columns.entries()) {
    if (!column || column === NAME) continue;
    const absence = absenceOf(column);
    if (absence) values[absence] = isDash(cellAt(index));
    if (absence && !cellAt(index)) unsaid.add(absence);
    if (!cellAt(index) || (absence && values[absence])) unsaid.add(column.path);
    try {
      values[column.path] = readCell(cellAt(index), kind, column, context);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report(error.message);
    }
  }
  const { [ALL_OVER.path]: allOver, ...own } = values;
  for (const path of RD_PATHS) {
    if (allOver === undefined || cellAt(columns.findIndex((column) => column?.path === path))) continue;
    own[path] = allOver;
    if (unsaid.has(ALL_OVER.path)) unsaid.add(path);
    else unsaid.delete(path);
  }
  return { name: cellAt(columns.indexOf(NAME)).normalize().replace(/\s+/g, " "), values: own, unsaid: [...unsaid] };
}

/** Refuses a text that is no table at all. `lenient` leaves unknown columns out, where they would be problems. */
export function readSheet(text: string, kind: Kind, context: Context, lenient = false): Reading {
  const grid = gridOf(text, kind, context.spellings);
  const { header, columns } = grid;
  const unknown = header.cells.filter((cell, index) => cell && !columns[index]).map(excerpt);
  const strangers = lenient ? [] : unknown.map((typed) => problem("unknown", { typed }));
  const problems = [...strangers, ...repeatedIn(grid)].map((cause) => ({ line: header.number, text: cause }));
  const rows: Reading["rows"] = [];
  const firstLines = new Map<string, number>();
  for (const line of grid.lines) {
    const report = (cause: string) => problems.push({ line: line.number, text: cause });
    const flaw = flawOf(line, grid);
    if (flaw) {
      report(flaw);
      continue;
    }
    const row = rowOf(line, grid, kind, context, report);
    const first = firstLines.get(fold(row.name));
    if (first) report(problem("twice", { typed: excerpt(row.name), first }));
    else firstLines.set(fold(row.name), line.number);
    rows.push({ ...row, line: line.number });
  }
  return {
    header: header.number,
    columns: columns.filter((column): column is Column => column !== undefined && column !== NAME),
    unknown,
    rows: problems.length > 0 ? [] : rows,
    problems,
  };
}
