import { claimWriting, isWriter } from "./tab.ts";

let begin: (value: unknown) => void;
let tail: Promise<unknown> = new Promise((resolve) => (begin = resolve));

/** Jobs are held until `writable` resolves. */
export function openQueue(writable: Promise<unknown>): void {
  // Should it fail, they are held for good.
  void Promise.all([writable, claimWriting()]).then(begin);
}

/**
 * The one writer. Jobs run one at a time, and only in one tab of the active GM's: elsewhere, or if this GM has stopped
 * being the active one, they are dropped, since whoever becomes active goes over everything that waits.
 * A job that fails is reported and doesn't stop the next. A job must never wait for another.
 */
export function enqueue(job: () => Promise<void>): Promise<void> {
  const run = tail.then(() => (isWriter() ? job() : undefined));
  const reported = run.catch((error: unknown) => {
    console.error(error);
    ui.notifications.error("ULTENOR.Refusal.commitFailed", { localize: true });
  });
  tail = reported;
  return reported;
}
