import type { Roll } from "./roll.ts";
import type { DiceTerm } from "./terms/dice-term.ts";
import type { RollTerm } from "./terms/roll-term.ts";

interface DiceConfig {
  /** Classes that a stored roll may name. The first one makes typed and inline rolls. */
  rolls: (typeof Roll)[];
  /** The class of each kind of die, by its letter in a formula. */
  terms: Record<string, typeof DiceTerm>;
  /** Core's term classes, by the name that they are stored under. */
  termTypes: Record<string, Pick<typeof RollTerm, "_fromData">>;
  randomUniform: () => number;
}

/** Published as `CONFIG.Dice`. `registerDiceClasses` fills it, so that the classes may import it without a cycle. */
export const diceConfig: DiceConfig = {
  rolls: [],
  terms: {},
  termTypes: {},
  // Never 0, which would round up to a face of 0.
  randomUniform: () => 1 - Math.random(),
};

export function defaultRollClass(): typeof Roll {
  const [first] = diceConfig.rolls;
  if (!first) throw new Error("CONFIG.Dice.rolls is empty, so no class can make a roll.");
  return first;
}
