/** Adds the sides, and each combatant's actions, wounds and conditions, to Foundry's own tracker. */
import { clockCombat } from "../documents/combat.ts";
import { t } from "../i18n.ts";
import { isSecret, shownName } from "../secrets.ts";
import { drawHeader } from "./rounds/header.ts";
import { rowsFor } from "./rounds/row.ts";
import { steadyTracker } from "./rounds/steady-tracker.ts";
import { tag } from "./rounds/tags.ts";

function drawRows(element: HTMLElement, combat: Combat.Implementation): void {
  const summaryOf = rowsFor(combat);
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    row.querySelector(".ultenor-summary")?.remove();
    if (!combatant) continue;
    row.querySelector(".token-name")?.append(summaryOf(combatant));
    const { actor } = combatant;
    if (!actor || !isSecret(actor.party)) continue;
    row.querySelector(".token-name .name")?.replaceChildren(shownName(actor.party));
    row.querySelector(".token-image")?.setAttribute("alt", "");
  }
}

export function addToTracker(): void {
  steadyTracker();
  Hooks.on("renderCombatTracker", (tracker, element) => {
    const { viewed } = tracker;
    const header = element.querySelector(".combat-tracker-header");
    if (header) drawHeader(header, () => tracker.viewed);
    element.querySelector(".ultenor-clock-note")?.remove();
    if (viewed?.started && viewed.id !== clockCombat()?.id) {
      header?.append(tag("ultenor ultenor-clock-note", t("Tracker.otherClock")));
    }
    if (viewed) drawRows(element, viewed);
  });
}
