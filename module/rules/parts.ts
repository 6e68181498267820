/** A document's name, in no one's language: with a `slug`, each reader is shown `ULTENOR.Name.<slug>` instead. */
export interface Label {
  name: string;
  slug?: string;
}

/** What ends a token's name to tell it from its twins, as Foundry numbers them: the " (2)" of "Goblin (2)". */
export const TWIN_NUMBER = / \(\d+\)$/;

/** One term of a sum. `reason` is the end of the string key `ULTENOR.Reason.<reason>`; the label says whose it is. */
export interface Part extends Partial<Label> {
  reason: string;
  amount: number;
  /** Set where a sum mixes both sides' figures, on those of the target. */
  theirs?: boolean;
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

export const theirs = (parts: readonly Part[]): Part[] => parts.map((part) => ({ ...part, theirs: true }));

/** The parts that are worth something. */
export const significant = (...parts: Part[]): Part[] => parts.filter((part) => part.amount !== 0);
