import { findToken } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { isSecret, shownName } from "../../secrets.ts";

/**
 * What this user may know of a token that a card names by its id, on the scene of the token with the uuid `beside`.
 * Null for a hidden one, unless the user is a GM.
 */
export function tokenSeen(beside: string, id: string): { name: string; secret: boolean } | null {
  const token = findToken(beside.replace(/[^.]+$/, id));
  const party = token?.actor?.party;
  // One that is gone may have been hidden.
  if (!token || !party) return game.user.isGM ? { name: t("Card.someone"), secret: false } : null;
  return token.hidden && !game.user.isGM ? null : { name: shownName(party), secret: isSecret(party) };
}
