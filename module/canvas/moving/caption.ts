/** What the ruler says. Its colour repeats the words, and never stands in for them. */
import { figure, t } from "../../i18n.ts";
import { overruleHint } from "../../play/moving/make.ts";
import type { MovePlan } from "../../play/moving/plan.ts";
import { PACED } from "../../play/moving/procedures.ts";
import { reactionSetting } from "../../play/reactions/settings.ts";
import { describeCause } from "../../refusal.ts";
import { setting } from "../../settings.ts";

export type Tone = "free" | "one" | "more" | "charge" | "refused";

export interface Caption {
  tone: Tone;
  title: string;
  lines: string[];
}

export const toneOf = (actions: number): Tone => (["free", "one"] as const)[actions] ?? "more";

/** What else the mover should know before letting go. */
function notesOf({ route, leaves, overruled }: MovePlan): string[] {
  const provokes = reactionSetting("opportunityAttacks") && leaves.some(({ token }) => !token.hidden);
  return [
    ...(route.against ? [t("Moving.contact")] : []),
    ...(route.walled ? [t("Moving.walled")] : []),
    ...(provokes ? [t("Moving.provokes")] : []),
    ...overruled.map((cause) => t("Moving.overruled", { cause: describeCause(cause) })),
  ];
}

export function captionOf(plan: MovePlan): Caption {
  const { deed, declared, cm, price, refusal } = plan;
  const named = (length: string): string =>
    deed === "move" ? length : t("Moving.named", { deed: t(`Card.kind.${deed}`), length });
  const title = named(t("Table.cm", { cm: figure(cm) }));
  const armed = declared ? [t("Moving.escape")] : [];
  if (refusal) return { tone: "refused", title, lines: [refusal.message, ...overruleHint(refusal), ...armed] };
  if (!price) return { tone: "free", title, lines: [t("Moving.free"), ...notesOf(plan)] };

  const { actions, used, left } = price;
  const cost = t(`Moving.cost.${toneOf(actions)}`, { actions, total: used + actions, most: setting("mostActions") });
  return {
    tone: deed === "charge" ? "charge" : toneOf(actions),
    title: PACED.includes(deed) ? named(t("Moving.left", { cm: figure(cm), left: figure(left) })) : title,
    lines: [cost, ...notesOf(plan), ...armed],
  };
}
