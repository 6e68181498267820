/** Adds each combatant's actions, wound level and time left to Foundry's own tracker. */
import { clockCombat } from "../documents/combat.ts";
import { t, translate } from "../i18n.ts";
import { actionsUsed, roundOf } from "../play/moment.ts";
import { describeSpan } from "../rules/wounds/phrases.ts";
import { isSecret, shownName } from "../secrets.ts";

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function timersOf(actor: Actor.Implementation): string[] {
  const { conditions, timers } = actor.model.state;
  const now = game.time.worldTime;
  const left = (end: number): string => (end > now ? describeSpan(end - now, translate) : t("Sheet.awaitingGm"));
  const worsening = timers.find(({ kind, subject }) => kind === "ongoing" || subject === "incapacitado");
  return [
    ...conditions.flatMap(({ status, end }) =>
      end === null ? [] : t("Tracker.timer", { status: t(`Status.${status}`), left: left(end) }),
    ),
    ...(worsening ? [t("Tracker.worsens", { left: left(worsening.end) })] : []),
  ];
}

function summaryOf(actor: Actor.Implementation): HTMLElement {
  const { level } = actor.model.state;
  const summary = span("ultenor ultenor-combatant", "");
  if (level !== "none") summary.appendChild(span("ultenor-level", t(`Level.${level}`))).dataset.level = level;
  if (roundOf(actor)) summary.append(span("ultenor-actions", t("Tracker.actions", { used: actionsUsed(actor) })));
  summary.append(...timersOf(actor).map((text) => span("ultenor-timer", text)));
  return summary;
}

export function addToTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    element.querySelector(".ultenor-clock-note")?.remove();
    if (tracker.viewed?.started && tracker.viewed.id !== clockCombat()?.id) {
      element
        .querySelector(".combat-tracker-header")
        ?.append(span("ultenor ultenor-clock-note", t("Tracker.otherClock")));
    }
    for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
      const actor = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      row.querySelector(".ultenor-combatant")?.remove();
      if (!actor?.isUltenor) continue;
      row.querySelector(".token-name")?.append(summaryOf(actor));
      if (!isSecret(actor.party)) continue;
      row.querySelector(".token-name .name")?.replaceChildren(shownName(actor.party));
      row.querySelector(".token-image")?.setAttribute("alt", "");
    }
  });
}
