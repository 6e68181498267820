import { percent, t } from "../../i18n.ts";
import type { Sum } from "../../rules/parts.ts";
import type { Odds } from "../../rules/odds/blow.ts";
import { LEVELS } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";
import { rowsOf } from "../explain.ts";

interface Preview {
  sums: { title: string; sum: Sum; total: string }[];
  /** One for each thing that the target might do. */
  columns?: { title: string; odds: Odds }[];
  /** What `odds.hit` is called. */
  success?: string;
  note?: string;
}

/** The HTML of a dialog's preview: its figures, each with its parts, and a table of exact odds. */
export function renderOdds({ sums, columns = [], success, note }: Preview): Promise<string> {
  const cells = (chance: (odds: Odds) => number | undefined) =>
    columns.map(({ odds }) => ({ text: percent(chance(odds) ?? 0), share: Math.round(100 * (chance(odds) ?? 0)) }));
  const levels = LEVELS.filter((level) => columns.some(({ odds }) => odds.levels[level])).map((level) => ({
    level,
    label: t(level === "none" ? "Card.noWound" : `Level.${level}`),
    cells: cells((odds) => odds.levels[level]),
  }));
  return foundry.applications.handlebars.renderTemplate(templatePath("dialogs/odds"), {
    sums: sums.map(({ title, sum, total }) => ({ title, total, rows: rowsOf(sum) })),
    columns,
    rows: [{ label: success, cells: cells((odds) => odds.hit) }, ...levels],
    note,
  });
}
