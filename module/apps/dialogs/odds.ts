import { figure, orMore, percent, signed, t } from "../../i18n.ts";
import { neededFor, type Test } from "../../rules/dice/test.ts";
import { type Part, type Sum, sum } from "../../rules/parts.ts";
import type { Odds } from "../../rules/odds/blow.ts";
import { LEVELS } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";
import { rowsOf } from "../explain.ts";

interface Figure {
  title: string;
  sum: Sum;
  total: string;
}

export const neededFigure = (needed: Sum, title = t("Card.needed")): Figure => ({
  title,
  sum: needed,
  total: orMore(needed),
});

export const testFigure = ({ roller, difficulty }: Test): Figure =>
  difficulty ? neededFigure(neededFor(roller.parts, difficulty)) : ratingFigure(roller.parts);

const figureOf = (key: string, parts: readonly Part[], show: (total: number) => string): Figure => {
  const whole = sum(...parts);
  return { title: t(key), sum: whole, total: show(whole.total) };
};

export const ratingFigure = (parts: readonly Part[]): Figure => figureOf("Dialog.rating", parts, signed);

export const damageFigure = (parts: readonly Part[], show = figure): Figure =>
  figureOf("Dialog.damageBeforeRd", parts, show);

/** The one column of a test, or none where there is no chance to show. */
export const chanceColumns = (hit: number | null): Preview["columns"] =>
  hit === null ? [] : [{ title: t("Dialog.chance"), odds: { hit, levels: {} } }];

interface Preview {
  sums: Figure[];
  /** One for each thing that the target might do. */
  columns?: { title: string; odds: Odds }[];
  /** What `odds.hit` is called, if not a success. */
  success?: string;
  note?: string;
}

/** The HTML of a dialog's preview: its figures, each with its parts, and a table of exact odds. */
export function renderOdds({ sums, columns = [], success = t("Card.degree.success"), note }: Preview): Promise<string> {
  const cells = (chance: (odds: Odds) => number | undefined) =>
    columns.map(({ odds }) => ({ text: percent(chance(odds) ?? 0), share: Math.round(100 * (chance(odds) ?? 0)) }));
  const levels = LEVELS.filter((level) => columns.some(({ odds }) => odds.levels[level])).map((level) => ({
    level,
    label: t(level === "none" ? "Card.noWound" : `Level.${level}`),
    cells: cells((odds) => odds.levels[level]),
  }));
  return foundry.applications.handlebars.renderTemplate(templatePath("dialogs/odds"), {
    sums: sums.map(({ title, sum: parts, total }) => ({ title, total, rows: rowsOf(parts) })),
    columns,
    rows: [{ label: success, cells: cells((odds) => odds.hit) }, ...levels],
    note,
  });
}
