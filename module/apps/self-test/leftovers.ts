import { stableId } from "../../ids.ts";

/** The id of a GM's temporary actor, and of their temporary scene. Unlike a flag, it is not passed on to a copy. */
export const scratchId = (user: User.Implementation): string => stableId("self-test", user.id ?? "");

/** Deletes this user's temporary documents, and those of users who are away. Another GM's check may be under way. */
export async function removeScratch(): Promise<void> {
  const ids = game.users.filter((user) => user.isSelf || !user.active).map(scratchId);
  try {
    for (const id of ids) await game.scenes.get(id)?.delete();
  } finally {
    for (const id of ids) await game.actors.get(id)?.delete();
  }
}
