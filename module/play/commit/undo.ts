import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { shownName } from "../../secrets.ts";
import { buildsOn, inverseOf } from "./changes.ts";
import { transact } from "./journal.ts";
import { entries, type Entry, entryFor } from "./ledger.ts";

function describe({ kind, actor, target }: Entry): string {
  const names = [actor, target].flatMap((party) => (party ? [shownName(party)] : []));
  return [t(`Card.kind.${kind}`), [...new Set(names)].join(" → ")].filter(Boolean).join(": ");
}

/** Refuses, naming the later card, while one that built on this card stands. */
export function requireUndoable(card: string): void {
  const entry = entryFor(card);
  if (entry?.state !== "applied") return;
  const later = entries().findLast(
    ({ seq, state, changes }) => seq > entry.seq && state === "applied" && buildsOn(changes, entry.changes),
  );
  if (later) throw new Refusal("undoLaterFirst", { card: describe(later) });
}

/** Takes a card back. For one that isn't applied, this does nothing. */
export async function undo(card: string): Promise<void> {
  const entry = entryFor(card);
  if (entry?.state !== "applied") return;
  requireUndoable(card);
  await transact({ ...entry, state: "undone", changes: [] }, inverseOf(entry.changes));
}

/**
 * Gives back the actions of a move whose token has been put back already. A player's word is taken only for their own
 * card, and only until that model has spent another action.
 */
export async function release(
  card: string,
  by: User.Implementation | null,
  author: User.Implementation | null,
): Promise<void> {
  const entry = entryFor(card);
  if (entry?.state !== "applied" || entry.changes[0]?.op !== "moved") return;
  const actedSince = entries().some(
    ({ seq, state, actions }) => seq > entry.seq && state === "applied" && actions.includes(entry.actor?.uuid ?? ""),
  );
  if (!by?.isGM && !(by && by === author && !actedSince)) return;
  // The move itself is the first change; the rest is what it ended or began.
  await transact({ ...entry, state: "undone", changes: [] }, inverseOf(entry.changes.slice(1)));
}
