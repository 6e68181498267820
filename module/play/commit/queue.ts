let open = false;
let begin: (writable: Promise<boolean>) => void;
let tail: Promise<unknown> = new Promise<boolean>((resolve) => (begin = resolve)).then(
  (yes) => (open = yes),
  console.error,
);

/** Jobs are held until `writable` resolves, and none runs if it resolves to false. */
export function openQueue(writable: Promise<boolean>): void {
  begin(writable);
}

/**
 * The one writer. Jobs run one at a time, and only on the active GM's client: elsewhere, or if this GM has stopped
 * being the active one, they are dropped, since whoever becomes active goes over everything that waits.
 * A job that fails is reported and doesn't stop the next. A job must never wait for another.
 */
export function enqueue(job: () => Promise<void>): Promise<void> {
  const run = tail.then(() => (open && game.user.isActiveGM ? job() : undefined));
  const reported = run.catch((error: unknown) => {
    console.error(error);
    ui.notifications.error("ULTENOR.Refusal.commitFailed", { localize: true });
  });
  tail = reported;
  return reported;
}
