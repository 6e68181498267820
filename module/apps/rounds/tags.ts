/** The small labels that the tracker is made of. */
import { t } from "../../i18n.ts";
import type { Side } from "../../play/rounds/sides.ts";
import { shownName } from "../../secrets.ts";

const ICONS: Record<Side, string> = {
  friendly: "shield-halved",
  hostile: "hand-fist",
  neutral: "scale-balanced",
  unknown: "question",
};

export function tag(className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

export function icon(name: string): HTMLElement {
  return Object.assign(document.createElement("i"), { className: `fa-solid fa-${name}`, ariaHidden: "true" });
}

/** A side is told by a word and a shape, as well as by its colour. */
export function sideTag(side: Side, text = t(`Round.side.${side}`)): HTMLElement {
  const element = tag("ultenor-faction", text);
  element.dataset.side = side;
  element.prepend(icon(ICONS[side]));
  return element;
}

export const combatantName = ({ actor, name }: Combatant.Implementation): string =>
  actor ? shownName(actor.party) : (name ?? "");
