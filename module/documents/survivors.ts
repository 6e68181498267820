import { findDocument } from "./find.ts";

interface Stored {
  uuid: string;
}

export const exists = ({ uuid }: Stored): boolean => !!findDocument(uuid);

/**
 * Writes to those of these documents that still exist. A write can cross a deletion on its way to the server, which
 * then refuses it: it is made again without what has gone, so `write` must work out afresh what is left to do. Any
 * other failure is passed on.
 */
export async function writeToSurvivors<Target extends Stored>(
  targets: readonly Target[],
  write: (survivors: Target[]) => Promise<unknown>,
): Promise<void> {
  const survivors = targets.filter(exists);
  if (survivors.length === 0) return;
  try {
    await write(survivors);
  } catch (error) {
    if (survivors.every(exists)) throw error;
    await writeToSurvivors(survivors, write);
  }
}

/** Makes a write that is of no use once its document is deleted, whether before it or under it. */
export const unlessDeleted = (target: Stored, write: () => Promise<unknown>): Promise<void> =>
  writeToSurvivors([target], write);
