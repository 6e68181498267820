/** From text to a header and the lines under it, whatever separates the cells. */
import Papa from "papaparse";
import type { Spellings } from "../../compendia/languages.ts";
import { fold, words } from "../../fold.ts";
import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { type Column, COLUMNS, documentNameOf, type Kind, KINDS, NAME } from "./formats.ts";

export interface Line {
  /** Where it starts in the file, from 1. A cell may run over several lines. */
  number: number;
  cells: string[];
  badQuotes: boolean;
}

export interface Grid {
  header: Line;
  /** What each cell of the header names. */
  columns: (Column | undefined)[];
  lines: Line[];
}

const DELIMITERS = [";", "\t", ",", "|"];

/** How many rows are searched for the header. */
const TITLE_ROWS = 50;

/** The rows that aren't empty, up to `most` of them. */
function linesOf(text: string, delimiter: string, most = Infinity): Line[] {
  const lines: Line[] = [];
  let number = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) lines.push({ number, cells, badQuotes: errors.length > 0 });
      number += data.join("").split("\n").length;
      if (lines.length >= most) parser.abort();
    },
  });
  return lines;
}

/** A unit in a header may be left out. */
const keyOf = (header: string): string => words(fold(header).replace(/\((cm|°)\)/g, "")).replaceAll(" ", "");

function headersOf(kind: Kind, spellings: Spellings): Map<string, Column> {
  const headers = new Map(spellings(`TYPES.${documentNameOf(kind)}.${kind}`).map((type) => [keyOf(type), NAME]));
  for (const column of [NAME, ...COLUMNS[kind]]) {
    const aliases = spellings(`ULTENOR.Import.alias.${column.path}`).flatMap((list) => list.split(","));
    for (const header of [...aliases, ...spellings(column.label)]) headers.set(keyOf(header), column);
  }
  return headers;
}

const unified = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The row with a name column that names the most columns. Titles and Excel's `sep=` line stand above it. */
function findHeader(text: string, kind: Kind, spellings: Spellings) {
  const headers = headersOf(kind, spellings);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    linesOf(text, delimiter, TITLE_ROWS).map((header) => {
      const columns = header.cells.map((cell) => headers.get(keyOf(cell)));
      return { delimiter, header, columns, score: new Set(columns.filter(Boolean)).size };
    }),
  );
  return candidates
    .filter(({ columns }) => columns.includes(NAME))
    .sort((a, b) => b.score - a.score || b.columns.length - a.columns.length)[0];
}

/** The kind whose columns the text has most of; `usual` if no other does better. */
export function guessKind(text: string, usual: Kind, spellings: Spellings): Kind {
  const score = (kind: Kind) => findHeader(unified(text), kind, spellings)?.score ?? 0;
  return KINDS.reduce((best, kind) => (score(kind) > score(best) ? kind : best), usual);
}

export function gridOf(given: string, kind: Kind, spellings: Spellings): Grid {
  const text = unified(given);
  if (!text.trim()) throw new Refusal("import.empty");
  const found = findHeader(text, kind, spellings);
  if (!found) throw new Refusal("import.noHeader", { name: t("Browser.column.name") });
  const { header, columns, delimiter } = found;
  // Tables that were pasted one under another repeat the header.
  const isData = ({ number, cells }: Line) => number > header.number && cells.join() !== header.cells.join();
  const lines = linesOf(text, delimiter).filter(isData);
  if (lines.length === 0) throw new Refusal("import.noRows", { line: header.number });
  return { header, columns, lines };
}
