import type { Blow } from "../attack/blow.ts";
import { land } from "../attack/damage.ts";
import { earlierDamage } from "../attack/harm.ts";
import { hitChances, wouldDefend } from "../attack/to-hit.ts";
import type { Level } from "../terms.ts";
import { woundEntry } from "../wounds/table.ts";
import { testChance } from "./skill.ts";
import { walk } from "./walk.ts";

export interface Odds {
  hit: number;
  /** By the level of the cell that is read. They add up to `hit`. */
  levels: Partial<Record<Level, number>>;
}

/** The exact odds of a blow, against a rolled defence or the passive one. */
export function blowOdds({ grip, toHit, impact, victim }: Blow, defended = wouldDefend(toHit)): Odds {
  const chances = hitChances(toHit);
  const hit = ((grip && testChance(grip)) ?? 1) * ((defended ? chances.defended : null) ?? chances.passive);
  const levels: Odds["levels"] = {};
  walk(
    () => land(impact),
    (landing, chance) => {
      const { level } = woundEntry(impact.type, landing.location, landing.damage + earlierDamage(victim, landing));
      if (hit > 0) levels[level] = (levels[level] ?? 0) + hit * chance;
    },
  );
  return { hit, levels };
}
