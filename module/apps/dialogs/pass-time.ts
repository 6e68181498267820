/** The GM's prompt for passing time. */
import { t, translate } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { pass, type Pass, PASSES } from "../../play/procedures/time.ts";
import { SECONDS } from "../../rules/terms.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { openForm } from "./form.ts";

export function openPassTime(): Promise<void> {
  const label = (span: Pass): string =>
    span === "turno"
      ? `${t("Dialog.span.turno")} (${describeSpan(SECONDS.turno, translate)})`
      : t(`Dialog.span.${span}`);
  return openForm({
    name: "pass",
    title: t("Tool.pass"),
    confirm: t("Tool.pass"),
    fields: [
      {
        name: "span",
        label: t("Dialog.howLong"),
        value: "round",
        options: PASSES.map((value) => ({ value, label: label(value) })),
      },
    ],
    submit: (values) => post(pass, {}, { span: values.text("span") as Pass }),
  });
}
