import { isV14 } from "./generation.ts";

/** On v13 only a GM may write Regions, and that is left to the active one. */
export function mayKeepRegions(user: User.Implementation): boolean {
  // The typings are v13's, which has no such permission.
  return isV14() && user.can("REGION_CREATE" as never);
}

/** The fields that only v14's Regions have. One that names no level shows on all of them. */
export function regionExtras(level: string | null, owner: string): { levels?: string[]; ownership?: object } {
  if (!isV14()) return {};
  return { levels: level ? [level] : [], ownership: owner ? { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {} };
}

/** The id of the level that this user is looking at; null on v13. */
export function viewedLevel(): string | null {
  // The typings are v13's, and know nothing of levels.
  return (isV14() && (canvas as { level?: { id: string } | null }).level?.id) || null;
}
