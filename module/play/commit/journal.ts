import { type Change, inBrief, isRepeatable, makeChanges } from "./changes.ts";
import { type Entry, record } from "./ledger.ts";
import { mirrorStatusesOf } from "./statuses.ts";
import { tollsOf } from "./toll.ts";

async function finish({ pending: _done, tolls: _old, ...entry }: Entry, changes: readonly Change[]): Promise<void> {
  await makeChanges(changes);
  await mirrorStatusesOf(entry.actor, entry.target, ...changes);
  const tolls = entry.state === "applied" ? tollsOf(entry) : [];
  await record({ ...entry, changes: entry.changes.map(inBrief), ...(tolls.length > 0 && { tolls }) });
}

/**
 * Makes changes and records the entry, so that they happen once even if the GM drops halfway. Changes that a second
 * planning would repeat exactly need no more than that; any others are written to the ledger before they are made.
 */
export async function transact(entry: Entry, changes: Change[]): Promise<void> {
  if (entry.state === "undone" ? changes.length > 0 : entry.aside || !changes.every(isRepeatable)) {
    await record({ ...entry, changes: entry.changes.map(inBrief), pending: changes });
  }
  await finish(entry, changes);
}

/** Finishes an entry if a GM's client left it half done. */
export async function recover(entry: Entry | undefined): Promise<void> {
  if (entry?.pending) await finish(entry, entry.pending);
}
