/** The GM's prompt for a timed modifier or a condition. */
import { MANUAL_STATUSES } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { condition } from "../../play/procedures/rulings.ts";
import { SPANS } from "../../play/procedures/time.ts";
import { MODIFIER_TARGETS, SECONDS } from "../../rules/terms.ts";
import { manualCondition, timedModifier } from "../../rules/wounds/conditions.ts";
import type { NewCondition } from "../../rules/wounds/facts.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import { openForm, optionsOf, type Values } from "./form.ts";
import { titled } from "./title.ts";

function conditionOf(values: Values): NewCondition {
  const at = game.time.worldTime;
  const unit = SPANS.find((span) => span === values.text("unit"));
  let end: number | null = values.text("unit") === "thisRound" ? endAfter(at, 0) : null;
  if (unit)
    end = unit === "hour" ? at + values.number("length") * SECONDS.hour : endAfter(at, values.number("length"), unit);
  const timing = { at, end, name: values.text("name").trim() };
  const status = MANUAL_STATUSES.find((id) => id === values.text("what"));
  if (status) return manualCondition({ ...timing, status });
  const target = MODIFIER_TARGETS.find((id) => id === values.text("what")) ?? "rolls";
  return timedModifier({ ...timing, target, amount: values.number("amount") });
}

export function openCondition(targets: readonly Actor.Implementation[]): Promise<void> {
  const statuses = MANUAL_STATUSES.filter((status) => status !== "dead");
  const what = [
    ...optionsOf(MODIFIER_TARGETS, "Stat", t("Dialog.modifiers")),
    ...optionsOf(statuses, "Status", t("Dialog.conditions")),
  ];
  const among = (ids: readonly string[], name: string) => (values: Values) => ids.includes(values.text(name));
  return openForm({
    name: "condition",
    title: titled("Tool.condition", targets),
    confirm: t("Card.verdict.apply"),
    fields: [
      { name: "name", label: t("Dialog.name"), value: "" },
      { name: "what", label: t("Dialog.what"), value: "rolls", options: what },
      { name: "amount", label: t("Reason.modifier"), value: -1, when: among(MODIFIER_TARGETS, "what") },
      {
        name: "unit",
        label: t("Dialog.lasts"),
        value: "round",
        options: optionsOf(["thisRound", ...SPANS, "open"], "Dialog.unit"),
      },
      { name: "length", label: t("Dialog.length"), value: 1, min: 1, when: among(SPANS, "unit") },
    ],
    async submit(values) {
      const fact = conditionOf(values);
      for (const target of targets) await post(condition, { target }, { fact });
    },
  });
}
