/** Adds each combatant's actions, wound level and time left to Foundry's own tracker. */
import { t, translate } from "../i18n.ts";
import { actionsUsed, roundOf } from "../play/moment.ts";
import { describeSpan } from "../rules/wounds/phrases.ts";
import { isSecret, shownName } from "../secrets.ts";

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function summaryOf(actor: Actor.Implementation): HTMLElement {
  const { level, conditions } = actor.model.state;
  const summary = span("ultenor ultenor-combatant", "");
  if (level !== "none") summary.appendChild(span("ultenor-level", t(`Level.${level}`))).dataset.level = level;
  if (roundOf(actor)) summary.append(span("ultenor-actions", t("Tracker.actions", { used: actionsUsed(actor) })));
  for (const { status, end } of conditions) {
    if (end === null || end <= game.time.worldTime) continue;
    const left = describeSpan(end - game.time.worldTime, translate);
    summary.append(span("ultenor-timer", t("Tracker.timer", { status: t(`Status.${status}`), left })));
  }
  return summary;
}

export function addToTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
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
