import { OWNERSHIP_LEVELS } from "./document-kinds.ts";
import { USER_ROLES } from "./seats.ts";

export const isGamemaster = (role: unknown): boolean => Number(role) >= USER_ROLES.ASSISTANT;

/** The level that a document's `ownership` gives a player. */
export function levelIn(ownership: unknown, userId: string): number {
  const levels = (ownership ?? {}) as Record<string, number>;
  return levels[userId] ?? levels.default ?? OWNERSHIP_LEVELS.NONE;
}
