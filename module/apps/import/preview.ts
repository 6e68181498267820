/** What the import window shows of a spreadsheet before anything is written. */
import { t, translate } from "../../i18n.ts";
import { excerpt } from "./cells.ts";
import { ALL_OVER, COLUMNS, type Context, type Kind, RD_PATHS } from "./formats.ts";
import { FATES, type Step } from "./plan.ts";
import type { Reading } from "./read.ts";
import { cellOf } from "./write.ts";

/** How many rows, or problems, are drawn. */
const SHOWN = 100;

const more = (count: number): string => (count > 0 ? t("Import.more", { count }) : "");

/** Names the items that an update deletes, and the skills that it leaves with no rank. */
function lossesOf({ fate, outfit }: Step): string {
  if (fate !== "updated" || !outfit) return "";
  const unranked = outfit.changed.filter(({ path, amount }) => path === "rank" && amount === 0);
  const names = [
    ...outfit.removed.map(({ name }) => name),
    ...unranked.map(({ item }) => t("Import.rankIn", { name: item.name })),
  ];
  return names.length > 0 ? t("Import.loses", { names: names.join("; ") }) : "";
}

export const tally = (steps: Step[]): string =>
  FATES.map((fate) => ({ fate, count: steps.filter((step) => step.fate === fate).length }))
    .filter(({ count }) => count > 0)
    .map(({ fate, count }) => t(`Import.tally.${fate}`, { count }))
    .join(" · ");

export function previewOf({ problems, unknown, ...reading }: Reading, steps: Step[], kind: Kind, context: Context) {
  const everywhere = COLUMNS[kind].filter(({ path }) => RD_PATHS.includes(path));
  const columns = [...new Set(reading.columns.flatMap((column) => (column === ALL_OVER ? everywhere : column)))];
  const shown = steps.filter((step, index) => index < SHOWN || lossesOf(step));
  return {
    hasUnknown: unknown.length > 0,
    problems: problems.slice(0, SHOWN).map(({ line, text }) => ({ where: t("Import.line", { line }), text })),
    headers: columns.map(({ label }) => translate(label)),
    rows: shown.map((step) => ({
      line: step.row.line,
      name: excerpt(step.row.name),
      fate: step.fate,
      label: t(`Import.fate.${step.fate}`),
      losses: lossesOf(step),
      cells: columns.map((column) => (column.prose ? excerpt : String)(cellOf(step.row, column, context))),
    })),
    more: more(problems.length - SHOWN) || more(steps.length - shown.length),
    summary: problems.length > 0 ? t("Import.blocked", { count: problems.length }) : tally(steps),
    ready: steps.some(({ fate }) => fate === "created" || fate === "updated"),
  };
}
