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

export const nextFrame = (run: () => void): number => requestAnimationFrame(run);
