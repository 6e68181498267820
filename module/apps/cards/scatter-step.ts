import { figure, t } from "../../i18n.ts";
import type { Scatter } from "../../rules/table/scatter.ts";
import type { Step } from "./view.ts";

/** The ways that an arrow can point on the screen, clockwise from a heading of 0. */
const WAYS = ["down", "downLeft", "left", "upLeft", "up", "upRight", "right", "downRight"];

const wayOf = (heading: number): string => t(`Scatter.way.${WAYS[Math.round(heading / 45) % WAYS.length]}`);

/** The scatter die, showing its own face. With no `cm`, an arrow means that the shot is simply lost. */
export function scatterStep({ hit, heading = 180, cm }: Pick<Scatter, "hit"> & Partial<Scatter>): Step {
  const step = { id: "scatter", label: t("Scatter.die") };
  if (hit)
    return { ...step, scatter: { face: "hit", heading: 0, label: t("Scatter.hit") }, value: t("Scatter.onTarget") };
  const arrow = { face: "arrow" as const, heading: Math.round(heading), label: t("Scatter.arrow") };
  if (cm === undefined) return { ...step, scatter: arrow, value: t("Scatter.lost") };
  return { ...step, scatter: arrow, value: t("Scatter.drift", { cm: figure(cm), way: wayOf(heading) }) };
}
