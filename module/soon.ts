/** Runs `work` once, however often it is asked for before `later` calls back. */
export function coalesced(later: (run: () => void) => unknown, work: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    later(() => {
      due = false;
      work();
    });
  };
}

/** Reads once for all who ask before the running code ends or awaits. No document changes in that time. */
export function briefly<Value extends object>(read: () => Value): () => Value {
  let kept: Value | null = null;
  return () => {
    if (!kept) queueMicrotask(() => (kept = null));
    return (kept ??= read());
  };
}

export const nextFrame = (run: () => void): number => requestAnimationFrame(run);
