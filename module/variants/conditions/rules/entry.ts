/** What a row of the table of conditions can say. */
import type { Influence } from "../../../rules/model/influence.ts";

export const POOLS = ["pv", "cf", "pm"] as const;
export type Pool = (typeof POOLS)[number];

/** `seeker` is any other way of finding the camouflaged, which only halves their advantage. */
export const SENSES = ["lowLight", "night", "scent", "seeker"] as const;
export type Sense = (typeof SENSES)[number];

/** House default: the condition die is a d6 that is red on 1 to 3. This is its lowest other face. */
export const NOT_RED = 4;

export interface Effects extends Pick<Influence, "modifiers" | "cannotAct" | "helpless" | "intangible"> {
  /** It rolls no defence, and is left with its passive one or with its Resistência Física. */
  defence?: "passive" | "resistance";
  /** All that its actions may be for: `attack`, `move`, `spell`, or the id of a remedy. */
  only?: readonly string[];
  never?: "attack" | "spell";
  rooted?: true;
  /** What becomes of the part, if that is a limb. */
  limb?: "useless" | "halved";
  /** PV lost every round, or `every` so many. */
  damage?: { amount: number; every?: number };
  noRecovery?: true;
  /** The face of a d6 that its own attacks need. */
  attackDie?: number;
  /** `ranged` is partial cover against all but melee. */
  cover?: "partial" | "total" | "ranged";
  /** It is camouflaged, except to these senses. */
  seenBy?: readonly Sense[];
  /** Hits on its part are critical; or every attack on it hits, and is. */
  critical?: "part" | "always";
}

/** Once `after` rounds have run out, a d12 each round: so many of its faces, from 1 up, give each change. */
export interface Worsening<Kind> {
  after: number;
  changes: readonly { faces: number; into: readonly [Kind, number] | null }[];
}

export interface Entry<Kind> extends Effects {
  /** After the round in which it begins. Without this, it lasts until something ends it. */
  rounds?: number | "1d3";
  permanent?: true;
  /** Whether it lies on one part of the body, and which can have it. */
  part?: "any" | "limb";
  /** What takes the place of its effects once `after` rounds have run out. */
  later?: Effects & { after: number };
  worsens?: Worsening<Kind>;
  /** What begins along with it. */
  brings?: Kind;
  /** The pool whose running out begins it. */
  pool?: Pool;
}
