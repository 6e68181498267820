/** How often something happened, with its 95% interval. */
export interface Share {
  count: number;
  chance: number;
  low: number;
  high: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959963984540054;

/** Wilson's score interval, which unlike the normal one stays honest near 0 and 1. */
export function shareOf(count: number, trials: number): Share {
  const centre = (count + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z * Math.sqrt((count * (trials - count)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    count,
    chance: count / trials,
    low: count === 0 ? 0 : centre - half,
    high: count === trials ? 1 : centre + half,
  };
}

/** The mean of the numbers 1, 2, 3…, each met `counts[n - 1]` times, and its 95% margin. One trial gives no margin. */
export function meanOf(counts: readonly number[], trials: number): { mean: number; margin: number | null } {
  const mean = counts.reduce((sum, count, index) => sum + count * (index + 1), 0) / trials;
  const squares = counts.reduce((sum, count, index) => sum + count * (index + 1 - mean) ** 2, 0);
  return { mean, margin: trials > 1 ? Z * Math.sqrt(squares / (trials - 1) / trials) : null };
}
