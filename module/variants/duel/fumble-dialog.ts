import { openForm, optionsOf, paragraphs } from "../../apps/dialogs/form.ts";
import { t } from "../../i18n.ts";
import { FUMBLES, fumbleTable } from "./rules/fumbles.ts";
import { currentFumbles, saveFumbles } from "./settings.ts";

/** The GM's editor of the fumble table. */
export function openFumbles(): Promise<void> {
  const options = optionsOf(FUMBLES, "Duel.fumble.name");
  const rows = currentFumbles().map((value, row) => ({ name: `row${row + 1}`, label: `${row + 1}`, value, options }));
  const effects = FUMBLES.map((fumble) => `${t(`Duel.fumble.name.${fumble}`)}. ${t(`Duel.fumble.effect.${fumble}`)}`);
  return openForm({
    name: "fumbles",
    title: t("Duel.fumble.table"),
    confirm: t("Duel.fumble.save"),
    fields: [...rows, { name: "reset", label: t("Duel.fumble.reset"), value: false }],
    preview: () => paragraphs(t("Duel.fumble.note"), ...effects),
    submit: (values) => saveFumbles(values.flag("reset") ? [] : fumbleTable(rows.map(({ name }) => values.text(name)))),
  });
}
