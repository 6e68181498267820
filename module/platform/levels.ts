import { isV14 } from "./generation.ts";

/** The id of the level that a token stands on; null on v13, whose scenes have one plane. */
export function levelOf(token: TokenDocument.Implementation): string | null {
  // The typings are v13's, and know nothing of levels.
  return (isV14() && (token._source as { level?: string | null }).level) || null;
}

/** What a waypoint needs to bring a token back to a level: nothing if it is there, or the scene has lost that level. */
export function backTo(token: TokenDocument.Implementation, level: string | undefined): { level?: string } {
  if (!level || level === levelOf(token)) return {};
  // The typings are v13's, and know nothing of levels.
  const { levels = [] } = (token.parent?._source ?? {}) as { levels?: { _id: string }[] };
  return levels.some(({ _id }) => _id === level) ? { level } : {};
}

/** A wall that names no level stands on all of them. */
export function isOnLevel(wall: WallDocument.Implementation, level: string | null): boolean {
  // The typings are v13's, and know nothing of levels.
  const { levels = [] } = wall._source as { levels?: string[] };
  return level === null || levels.length === 0 || levels.includes(level);
}
