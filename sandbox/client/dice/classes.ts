import { diceConfig } from "./config.ts";
import { Roll } from "./roll.ts";
import { DiceTerm } from "./terms/dice-term.ts";
import { Die } from "./terms/die.ts";
import { NumericTerm } from "./terms/numeric-term.ts";
import { OperatorTerm } from "./terms/operator-term.ts";
import { ParentheticalTerm } from "./terms/parenthetical-term.ts";

export const termClasses = { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm };

export function registerDiceClasses(): void {
  diceConfig.rolls = [Roll];
  diceConfig.terms = { d: Die };
  diceConfig.termTypes = { ...termClasses };
}
