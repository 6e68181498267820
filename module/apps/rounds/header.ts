/** What goes above the tracker's rows: who still stands on each side, and the GM's Ambush. */
import { icon, plainButton } from "../../dom.ts";
import { t } from "../../i18n.ts";
import { isStanding, sidesOf } from "../../play/rounds/sides.ts";
import { orWarn } from "../../refusal.ts";
import { openAmbush } from "./ambush-dialog.ts";
import { combatantName, sideTag, tag } from "./tags.ts";

/** Each name once, with how many bear it. */
function namesOf(combatants: readonly Combatant.Implementation[]): string {
  const counts = new Map<string, number>();
  for (const name of combatants.map(combatantName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

function tallies(combat: Combat.Implementation): HTMLElement[] {
  return sidesOf(combat).map(({ side, members }) => {
    const standing = members.filter(isStanding);
    const counts = { side: t(`Round.sides.${side}`), standing: standing.length, all: members.length };
    const tally = sideTag(side, t("Round.tally", counts));
    tally.dataset.tooltipText =
      standing.length > 0 ? t("Round.standing", { names: namesOf(standing) }) : t("Round.noneStanding");
    return tally;
  });
}

function ambushButton(viewed: () => Combat.Implementation | null): HTMLElement {
  const button = plainButton("ultenor-ambush-button", icon("user-ninja"), t("Card.kind.ambush"));
  button.addEventListener("click", ({ detail }) => {
    const combat = viewed();
    if (combat && detail < 2) void orWarn(() => openAmbush(combat));
  });
  return button;
}

export function drawHeader(header: Element, viewed: () => Combat.Implementation | null): void {
  const combat = viewed();
  let strip = header.querySelector(".ultenor-round");
  if (!combat) {
    strip?.remove();
    return;
  }
  // The button is made once, since replacing it between a press and its release would lose the click.
  if (!strip) {
    strip = header.appendChild(tag("ultenor ultenor-round"));
    strip.append(tag("ultenor-factions"), ...(game.user.isGM ? [ambushButton(viewed)] : []));
  }
  strip.querySelector(".ultenor-factions")?.replaceChildren(...tallies(combat));
}
