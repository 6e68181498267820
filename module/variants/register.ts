import { registerConditions } from "./conditions/register.ts";
import { registerDuel } from "./duel/register.ts";
import { hideTypesThatAreOff } from "./documents.ts";
import { hidePacksThatAreOff } from "./variant.ts";

/** The core's one way in to the optional rule sets. */
export function registerVariants(): void {
  registerConditions();
  registerDuel();
  hideTypesThatAreOff();
  hidePacksThatAreOff();
}
