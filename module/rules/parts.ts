/** One term of a sum. `reason` is the end of the string key `ULTENOR.Reason.<reason>`; `name` is a user's text. */
export interface Part {
  reason: string;
  amount: number;
  name?: string;
}

/** A number that can explain itself. */
export interface Sum {
  total: number;
  parts: Part[];
}

export const totalOf = (parts: readonly Part[]): number => parts.reduce((total, part) => total + part.amount, 0);

/** Adds the parts up. Those worth nothing are left out, except the first, which is what the others modify. */
export function sum(...parts: Part[]): Sum {
  return { total: totalOf(parts), parts: parts.filter((part, index) => index === 0 || part.amount !== 0) };
}

export const negated = (parts: readonly Part[]): Part[] => parts.map((part) => ({ ...part, amount: 0 - part.amount }));
