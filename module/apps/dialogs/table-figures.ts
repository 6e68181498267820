/** The settings menu for the table's lengths. */
import { figure, t } from "../../i18n.ts";
import { DEFAULT_FIGURES, FIGURE_NAMES, type FigureName, limitsOf } from "../../play/table/settings.ts";
import { saveFigures, tableFigures } from "../../play/table/settings.ts";
import { SIZES } from "../../rules/terms.ts";
import { SYSTEM_ID } from "../../system.ts";
import { type Field, FormDialog, paragraphs, type Values } from "./form.ts";

/** The figure at which each group begins. */
const GROUPS: Partial<Record<FigureName, string>> = { minusculo: "bases", contact: "moving", gotaLength: "templates" };

const fieldFor = (name: FigureName): Field => ({
  name,
  heading: GROUPS[name] && t(`Table.menu.${GROUPS[name]}`),
  label: t(SIZES.some((size) => size === name) ? `Size.${name}` : `Table.figure.${name}`),
  value: tableFigures()[name],
  placeholder: figure(DEFAULT_FIGURES[name]),
  decimal: true,
  ...limitsOf(name),
});

function save(values: Values): Promise<void> {
  const figures = { ...DEFAULT_FIGURES };
  for (const name of FIGURE_NAMES) if (values.text(name).trim()) figures[name] = values.number(name);
  return saveFigures(figures);
}

class TableFigures extends FormDialog {
  static override DEFAULT_OPTIONS = { ...FormDialog.DEFAULT_OPTIONS, position: { width: 760 } };

  constructor() {
    super({
      name: "figures",
      title: t("Table.menu.name"),
      confirm: t("Table.menu.confirm"),
      fields: FIGURE_NAMES.map(fieldFor),
      preview: () => paragraphs(t("Table.menu.note")),
      submit: save,
    });
  }
}

export function registerFiguresMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "tableFigures", {
    name: "ULTENOR.Table.menu.name",
    label: "ULTENOR.Table.menu.label",
    hint: "ULTENOR.Table.menu.hint",
    icon: "fa-solid fa-ruler-combined",
    type: TableFigures,
    restricted: true,
  });
}
