import { figure, t } from "../../i18n.ts";
import type { AttackIntent } from "../../play/procedures/wielding.ts";
import type { Step } from "./view.ts";

/** What the table said, and each thing that the attacker switched off or changed. */
export function situationStep({ mode, situation: { reading, waived, rear, cover } }: AttackIntent): Step {
  const step = { id: "table", label: t(`Attack.modes.${mode}`) };
  if (!reading) return { ...step, value: t("Attack.notMeasured") };
  const changed = [
    ...waived.map((requirement) => t(`Attack.waived.${requirement}`)),
    ...(mode !== "indirect" && rear !== reading.rear ? [t(rear ? "Attack.rearAdded" : "Attack.waived.rear")] : []),
    ...(mode === "direct" && cover !== reading.cover
      ? [t("Attack.coverChanged", { cover: t(`Reason.cover.${reading.cover}`) })]
      : []),
  ];
  const value = reading.contact ? t("Attack.inContact") : `${figure(reading.distance)} cm`;
  return { ...step, value, why: changed.map((reason) => ({ reason, amount: "!" })) };
}
