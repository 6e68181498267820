import type { Blow } from "../attack/blow.ts";
import { land } from "../attack/damage.ts";
import { gateChance } from "../attack/gates.ts";
import { earlierDamage } from "../attack/harm.ts";
import type { Lob } from "../attack/lob.ts";
import { hitChances, wouldDefend } from "../attack/to-hit.ts";
import { scatterFace } from "../table/scatter.ts";
import type { Level } from "../terms.ts";
import { woundEntry } from "../wounds/table.ts";
import { testChance } from "./skill.ts";
import { walk } from "./walk.ts";

export interface Odds {
  hit: number;
  /** By the level of the cell that is read. They add up to `hit`. */
  levels: Partial<Record<Level, number>>;
}

/** Shares the chance of a hit out among the levels, by where the blow can land. */
function oddsOf({ grip, impact, victim }: Omit<Blow, "toHit">, connects: number): Odds {
  const hit = ((grip && testChance(grip)) ?? 1) * connects;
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

/** The exact odds of a blow, against the best rolled defence or the passive one. */
export function blowOdds(blow: Blow, defended = wouldDefend(blow.toHit)): Odds {
  const { passive, defended: rolled, dodged } = hitChances(blow.toHit);
  return oddsOf(blow, defended && rolled !== null ? Math.min(rolled, dodged ?? 1) : passive);
}

const SCATTER_HITS = [1, 2, 3, 4, 5, 6].filter((face) => scatterFace(face) === "hit").length / 6;

export const lobOdds = (shot: Lob): Odds =>
  oddsOf(shot, (testChance(shot.test) ?? 0) * SCATTER_HITS * gateChance(shot.gates));
