import { registerConditions } from "./conditions/register.ts";
import { registerDuel } from "./duel/register.ts";
import { hideWhatIsOff } from "./variant.ts";

/** The core's one way in to the optional rule sets. */
export function registerVariants(): void {
  registerConditions();
  registerDuel();
  hideWhatIsOff();
}
