/** What the ruler says. Its colour repeats the words, and never stands in for them. */
import { figure, t } from "../../i18n.ts";
import { overruleHint } from "../../play/moving/make.ts";
import type { MovePlan } from "../../play/moving/plan.ts";
import { setting } from "../../settings.ts";

export type Tone = "free" | "one" | "more" | "charge" | "refused";

export interface Caption {
  tone: Tone;
  title: string;
  lines: string[];
}

export const toneOf = (actions: number): Tone => (["free", "one"] as const)[actions] ?? "more";

export function captionOf({ route, cm, price, refusal }: MovePlan): Caption {
  const length = { cm: figure(cm) };
  const title = t(route.charge ? "Moving.charge" : "Table.cm", length);
  if (refusal) return { tone: "refused", title, lines: [refusal.message, ...overruleHint()] };
  const notes = [...(route.against ? [t("Moving.contact")] : []), ...(route.walled ? [t("Moving.walled")] : [])];
  if (!price) return { tone: "free", title, lines: [t("Moving.free"), ...notes] };

  const { actions, used, left } = price;
  const cost = t(`Moving.cost.${toneOf(actions)}`, { actions, total: used + actions, most: setting("mostActions") });
  if (route.charge) return { tone: "charge", title, lines: [cost, ...notes] };
  return { tone: toneOf(actions), title: t("Moving.left", { ...length, left: figure(left) }), lines: [cost, ...notes] };
}
