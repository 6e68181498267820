const ROUNDS = 25;

export interface Job {
  /** How many calls make one timing. A timing should be short enough to run without being interrupted. */
  calls: number;
  run: () => unknown;
}

/** Each job's µs a call, in its fastest round: other programs can only add time. The jobs take turns. */
export function fastest(jobs: readonly Job[]): number[] {
  const times = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach(({ calls, run }, index) => {
      const start = performance.now();
      for (let call = 0; call < calls; call++) if (run() === undefined) throw new Error("A job gave no result.");
      times[index] = Math.min(times[index] ?? Infinity, ((performance.now() - start) * 1000) / calls);
    });
  }
  return times;
}

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
