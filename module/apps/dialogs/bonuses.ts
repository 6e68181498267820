/** The two modifiers that a user can type into any prompt for a roll. */
import { t } from "../../i18n.ts";
import type { Field, Values } from "./form.ts";

export const bonusField = (name: "bonus" | "damageBonus", shown = true): Field => ({
  name,
  label: t(`Dialog.${name}`),
  value: 0,
  when: () => shown,
});

export const bonusesOf = (values: Values) => ({
  bonus: values.number("bonus"),
  damageBonus: values.number("damageBonus"),
});
