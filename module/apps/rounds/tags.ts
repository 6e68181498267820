/** The small labels that the tracker is made of. */
import { element, icon } from "../../dom.ts";
import { t } from "../../i18n.ts";
import type { Side } from "../../play/rounds/sides.ts";
import { shownName } from "../../secrets.ts";

const ICONS: Record<Side, string> = {
  friendly: "shield-halved",
  hostile: "hand-fist",
  neutral: "scale-balanced",
  unknown: "question",
};

export const tag = (className: string, ...children: (Node | string)[]): HTMLElement =>
  element("span", className, ...children);

/** A side is told by a word and a shape, as well as by its colour. */
export function sideTag(side: Side, text = t(`Round.side.${side}`)): HTMLElement {
  const made = tag("ultenor-faction", icon(ICONS[side]), text);
  made.dataset.side = side;
  return made;
}

export const combatantName = ({ actor, name }: Combatant.Implementation): string =>
  actor ? shownName(actor.party) : (name ?? "");
