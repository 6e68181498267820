import { CONFIG } from "../core/config.ts";
import { seat } from "../core/seat.ts";
import { strict } from "../core/strict.ts";
import { registerDiceClasses, termClasses } from "./classes.ts";
import { diceConfig } from "./config.ts";
import { installDiceSoNice } from "./dice-so-nice.ts";
import { registerManualDice } from "./manual.ts";
import { Roll } from "./roll.ts";
import { RollTerm } from "./terms/roll-term.ts";

/** Published as `foundry.dice`. */
export const dice = strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { RollTerm, ...termClasses }) });

export function installDice(): void {
  registerDiceClasses();
  Object.assign(CONFIG, { Dice: strict("CONFIG.Dice", diceConfig) });
  registerManualDice();
  if (seat.diceSoNice) installDiceSoNice();
}
