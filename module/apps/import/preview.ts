/** What the import window shows of a spreadsheet before anything is written. */
import { t, translate } from "../../i18n.ts";
import { excerpt } from "./cells.ts";
import { ALL_OVER, COLUMNS, type Context, type Kind, RD_PATHS } from "./formats.ts";
import { FATES, type Step } from "./plan.ts";
import type { Reading } from "./read.ts";
import { cellOf } from "./write.ts";

/** How many rows, or problems, are drawn. */
const SHOWN = 100;

const more = ({ length }: unknown[]): string => (length > SHOWN ? t("Import.more", { count: length - SHOWN }) : "");

export const tally = (steps: Step[]): string =>
  FATES.map((fate) => ({ fate, count: steps.filter((step) => step.fate === fate).length }))
    .filter(({ count }) => count > 0)
    .map(({ fate, count }) => t(`Import.tally.${fate}`, { count }))
    .join(" · ");

export function previewOf({ problems, unknown, ...reading }: Reading, steps: Step[], kind: Kind, context: Context) {
  const everywhere = COLUMNS[kind].filter(({ path }) => RD_PATHS.includes(path));
  const columns = [...new Set(reading.columns.flatMap((column) => (column === ALL_OVER ? everywhere : column)))];
  return {
    hasUnknown: unknown.length > 0,
    problems: problems.slice(0, SHOWN).map(({ line, text }) => ({ where: t("Import.line", { line }), text })),
    headers: columns.map(({ label }) => translate(label)),
    rows: steps.slice(0, SHOWN).map(({ row, fate }) => ({
      line: row.line,
      name: excerpt(row.name),
      fate,
      label: t(`Import.fate.${fate}`),
      cells: columns.map((column) => (column.prose ? excerpt : String)(cellOf(row, column, context))),
    })),
    more: more(problems) || more(steps),
    summary: problems.length > 0 ? t("Import.blocked", { count: problems.length }) : tally(steps),
    ready: steps.some(({ fate }) => fate === "created" || fate === "updated"),
  };
}
