import { t } from "../../i18n.ts";
import { type Difficulty, DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import { difficulties } from "../../settings.ts";
import type { Field, Values } from "./form.ts";

/** A list of the NDs, with `more` after them, and a field for any other number. */
export function difficultyFields(...more: NonNullable<Field["options"]>): Field[] {
  const named = Object.entries(difficulties()).map(([value, amount]) => ({
    value,
    label: `${t(`Reason.${value}`)} (${amount})`,
  }));
  const options = [...named, { value: "typed", label: t("Dialog.typedDifficulty") }, ...more];
  return [
    { name: "difficulty", label: t("Dialog.difficulty"), value: "moderado", options },
    {
      name: "typed",
      label: t("Dialog.difficultyNumber"),
      value: 5,
      when: (values) => values.text("difficulty") === "typed",
    },
  ];
}

/** Null when one of the further options is picked. */
export function difficultyOf(values: Values): Difficulty | number | null {
  const picked = values.text("difficulty");
  return picked === "typed" ? values.number("typed") : (DIFFICULTY_NAMES.find((name) => name === picked) ?? null);
}
