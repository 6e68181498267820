/**
 * Foundry replaces a list whole, so an edit worked out while the one before is on its way to the server would take
 * that one back. A user's edits of a document therefore go one at a time.
 */

/** A write that is never answered must not hold up the rest for good. */
const LONGEST_WAIT_MS = 10_000;

const lastEdits = new WeakMap<object, Promise<unknown>>();

/** Runs `edit` once this client's earlier edits of the document are stored. */
export function inTurn<Result>(document: object, edit: () => Result | Promise<Result>): Promise<Result> {
  const run = (lastEdits.get(document) ?? Promise.resolve()).then(edit);
  const overdue = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  lastEdits.set(document, Promise.race([Promise.allSettled([run]), overdue]));
  return run;
}

/**
 * An edit of a row that is known by its place in a list. If a row is removed while it waits, that place may be another
 * row's: nothing is done, and this gives false.
 */
export function editRow(document: object, rows: () => readonly unknown[], edit: () => unknown): Promise<boolean> {
  const seen = rows().length;
  return inTurn(document, async () => {
    if (rows().length < seen) return false;
    await edit();
    return true;
  });
}
