import type { Impact } from "../../../rules/attack/damage.ts";
import { harm, type Harm, type Victim } from "../../../rules/attack/harm.ts";
import { die, type Rule } from "../../../rules/dice/request.ts";

/** In the order of the die's faces. */
const PICKS = ["foe", "ally", "self", "object", "nothing", "bystander"] as const;
export type Picked = (typeof PICKS)[number];

export interface Bewilderment {
  /** Which of foe, ally, object and bystander there is one of. */
  present: Picked[];
  /** Its own blow, on itself. */
  impact: Impact;
  victim: Victim;
}

export interface Bewildered {
  face: number;
  pick: Picked;
  harm: Harm | null;
}

/** House default: a blow at oneself needs no roll. */
export function* bewilder({ present, impact, victim }: Bewilderment): Rule<Bewildered> {
  const face = yield* die(6, "confusion");
  const rolled = PICKS[face - 1] ?? "nothing";
  const otherwise = rolled === "ally" || rolled === "self" ? "self" : "nothing";
  const pick = present.includes(rolled) ? rolled : otherwise;
  return { face, pick, harm: pick === "self" ? yield* harm(impact, victim) : null };
}
