import { isV14 } from "./generation.ts";

/** The id of the level that a token stands on; null on v13, whose scenes have one plane. */
export function levelOf(token: TokenDocument.Implementation): string | null {
  // The typings are v13's, and know nothing of levels.
  return (isV14() && (token._source as { level?: string | null }).level) || null;
}

/** A wall that names no level stands on all of them. */
export function isOnLevel(wall: WallDocument.Implementation, level: string | null): boolean {
  // The typings are v13's, and know nothing of levels.
  const { levels = [] } = wall._source as { levels?: string[] };
  return level === null || levels.length === 0 || levels.includes(level);
}
