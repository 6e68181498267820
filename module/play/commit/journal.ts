import { type Change, inBrief, isRepeatable, makeChange } from "./changes.ts";
import { type Entry, record } from "./ledger.ts";
import { mirrorStatusesOf } from "./statuses.ts";
import { tollOf } from "./toll.ts";

async function finish({ pending: _done, ...entry }: Entry, changes: readonly Change[]): Promise<void> {
  for (const change of changes) await makeChange(change);
  await mirrorStatusesOf(entry.actor, entry.target);
  const toll = entry.state === "applied" ? tollOf(entry.card, entry.target) : undefined;
  await record({ ...entry, changes: entry.changes.map(inBrief), toll });
}

/**
 * Makes changes and records the entry, so that they happen once even if the GM drops halfway. Changes that a second
 * planning would repeat exactly need no more than that; any others are written to the ledger before they are made.
 */
export async function transact(entry: Entry, changes: Change[]): Promise<void> {
  if (entry.state === "undone" ? changes.length > 0 : !changes.every(isRepeatable)) {
    await record({ ...entry, changes: entry.changes.map(inBrief), pending: changes });
  }
  await finish(entry, changes);
}

/** Finishes an entry if a GM's client left it half done. */
export async function recover(entry: Entry | undefined): Promise<void> {
  if (entry?.pending) await finish(entry, entry.pending);
}
