/** The fields that choose a template and its reach. */
import { t } from "../../i18n.ts";
import { typedChoice } from "../../play/procedures/typed.ts";
import { type Reach, REACHES, TEMPLATE_KINDS, type TemplateKind, TEMPLATES } from "../../rules/table/templates.ts";
import { type Field, optionsOf, type Values } from "./form.ts";

export const reachField = (most: Reach, value: Reach): Field => ({
  name: "reach",
  label: t("Area.reach"),
  value: String(value),
  options: REACHES.filter((reach) => reach <= most).map((reach) => ({ value: String(reach), label: String(reach) })),
});

export const asReach = (value: number | string): Reach => REACHES.find((reach) => reach === Number(value)) ?? 1;

export const kindOf = (values: Values): TemplateKind => typedChoice("template", values.text("kind"), TEMPLATE_KINDS);

const hasReaches = (values: Values): boolean => TEMPLATES[kindOf(values)].reaches;

export const shapeFields = (value: TemplateKind): Field[] => [
  { name: "kind", label: t("Area.shape"), value, options: optionsOf(TEMPLATE_KINDS, "Template") },
  { ...reachField(3, 1), when: hasReaches },
];

export const shapeOf = (values: Values): { kind: TemplateKind; reach: Reach } => ({
  kind: kindOf(values),
  reach: hasReaches(values) ? asReach(values.text("reach")) : 1,
});
