/**
 * Hiding an NPC's details is a matter of display: every document reaches every client, so this keeps honest players
 * from seeing them, and no more.
 */
import { nameOf, t } from "./i18n.ts";
import type { Label } from "./rules/parts.ts";
import { setting } from "./settings.ts";

/** An actor as a card remembers it, so that the card still reads after the actor is gone. */
export interface Party extends Label {
  uuid: string;
  npc: boolean;
}

export const isSecret = (party: Party | null | undefined): boolean =>
  !!party?.npc && !game.user.isGM && setting("hideNpcs");

/** A figure that sets one model against another would give either's away. */
export const hidesFigures = ({ actor, target }: Record<"actor" | "target", Party | null>): boolean =>
  isSecret(actor) || isSecret(target);

/** The name that this user may see, or "" for nobody. */
export function shownName(named: Label | Party | null): string {
  if (!named) return "";
  return "npc" in named && isSecret(named) ? t("Card.someone") : nameOf(named);
}
