import { isV14 } from "./generation.ts";

// The typings are v13's, and know neither v14's permission nor its levels.

/** On v13 only a GM may write Regions, and that is left to the active one. */
export const mayKeepRegions = (user: User.Implementation): boolean => isV14() && user.can("REGION_CREATE" as never);

/** The fields that only v14's Regions have. One that names no level shows on all of them. */
export function regionExtras(level: string | null, owner: string): { levels?: string[]; ownership?: object } {
  if (!isV14()) return {};
  return { levels: level ? [level] : [], ownership: owner ? { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {} };
}

/** The id of the level that this user is looking at; null on v13. */
export const viewedLevel = (): string | null =>
  (isV14() && (canvas as { level?: { id: string } | null }).level?.id) || null;
