import { land } from "../attack/damage.ts";
import { gateChance } from "../attack/gates.ts";
import { earlierDamage } from "../attack/harm.ts";
import type { Rule } from "../dice/request.ts";
import type { Odds } from "../odds/blow.ts";
import { testChance } from "../odds/skill.ts";
import { walk } from "../odds/walk.ts";
import type { Level } from "../terms.ts";
import { inflictOngoing } from "../wounds/inflict.ts";
import { woundEntry } from "../wounds/table.ts";
import { withDie } from "./damage.ts";
import type { Casting } from "./spell.ts";

/** The level that is read, without the dice that only say how long its effects last. */
function* levelOf({ impact, victim }: NonNullable<Casting["blow"]>): Rule<Level> {
  const landing = yield* land(yield* withDie(impact));
  const damage = landing.damage + earlierDamage(victim, landing);
  if (!impact.ongoing || damage === 0) return woundEntry(impact.type, landing.location, damage).level;
  return (yield* inflictOngoing({ ...impact, ...victim, location: landing.location, damage })).level;
}

export const castChance = ({ test, gates }: Casting): number => (testChance(test) ?? 0) * gateChance(gates);

/** The exact chance that a spell takes, shared out among the wound levels if it deals damage. */
export function castOdds(casting: Casting): Odds {
  const [{ blow }, hit] = [casting, castChance(casting)];
  const levels: Odds["levels"] = {};
  if (blow && hit > 0) {
    walk(
      () => levelOf(blow),
      (level, chance) => {
        levels[level] = (levels[level] ?? 0) + hit * chance;
      },
    );
  }
  return { hit, levels };
}
