/** Adds the sides, and each combatant's actions, wounds and conditions, to Foundry's own tracker. */
import { clockCombat } from "../documents/combat.ts";
import { t } from "../i18n.ts";
import { isSecret, shownName } from "../secrets.ts";
import { drawHeader } from "./rounds/header.ts";
import { rowsFor } from "./rounds/row.ts";
import { steadyTracker } from "./rounds/steady-tracker.ts";
import { tag } from "./rounds/tags.ts";

const rowsIn = (element: HTMLElement, combat: Combat.Implementation | null) =>
  [...element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")].map(
    (row) => [row, combat?.combatants.get(row.dataset.combatantId ?? "")] as const,
  );

function drawRows(element: HTMLElement, combat: Combat.Implementation): void {
  const summaryOf = rowsFor(combat);
  for (const [row, combatant] of rowsIn(element, combat)) {
    row.querySelector(".ultenor-summary")?.remove();
    if (!combatant) continue;
    row.querySelector(".token-name")?.append(summaryOf(combatant));
    const { actor } = combatant;
    if (!actor || !isSecret(actor.party)) continue;
    row.querySelector(".token-name .name")?.replaceChildren(shownName(actor.party));
    row.querySelector(".token-image")?.setAttribute("alt", "");
  }
}

/** A line of tags under the name of each combatant for whose actor `tagsOf` gives any. */
export function addTrackerLine(className: string, tagsOf: (actor: Actor.Implementation) => string[]): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    for (const [row, combatant] of rowsIn(element, tracker.viewed)) {
      const tags = combatant?.actor ? tagsOf(combatant.actor).map((text) => tag("ultenor-state", text)) : [];
      row.querySelector(`.${className}`)?.remove();
      if (tags.length > 0)
        row.querySelector(".token-name")?.append(tag(`ultenor ultenor-combatant ${className}`, ...tags));
    }
  });
}

export function addToTracker(): void {
  steadyTracker();
  Hooks.on("renderCombatTracker", (tracker, element) => {
    const { viewed } = tracker;
    const header = element.querySelector(".combat-tracker-header");
    if (header) drawHeader(header, () => tracker.viewed);
    element.querySelector(".ultenor-clock-note")?.remove();
    if (viewed?.started && viewed.id !== clockCombat()?.id) {
      header?.append(tag("ultenor ultenor-clock-note", t(clockCombat() ? "Tracker.otherClock" : "Tracker.byHand")));
    }
    if (viewed) drawRows(element, viewed);
  });
}
