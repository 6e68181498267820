import type { Impact } from "../attack/damage.ts";
import { harm, type Harm, type Victim } from "../attack/harm.ts";
import { die, type Rule } from "../dice/request.ts";

export interface Burn extends Harm {
  /** The impact, with the damage that was rolled. */
  impact: Impact;
}

/** Fire whose damage no rule gives does 1d6 + 2, and is read on the fire column like any other. */
export function* burnt(given: Impact, victim: Victim): Rule<Burn> {
  const damage = [
    { reason: "dice", amount: yield* die(6, "burn") },
    { reason: "unlistedFire", amount: 2 },
  ];
  const impact = { ...given, type: "fire" as const, damage };
  return { ...(yield* harm(impact, victim)), impact };
}
