/** What each manoeuvre does to the figures of a blow. Each part's reason is its manoeuvre. */
import { type Part, significant } from "../parts.ts";

const BLOWS = {
  offHand: { attack: -1, damage: -2 },
  secondEnd: { attack: -4, damage: 0 },
  brutalise: { attack: 2, damage: 1 },
  twoHanded: { attack: -1, damage: 2 },
  calledBlow: { attack: -2, damage: 0 },
  aimedShot: { attack: 2, damage: 0 },
};

export const blowParts = (reason: keyof typeof BLOWS): Record<"attack" | "damage", Part[]> => ({
  attack: significant({ reason, amount: BLOWS[reason].attack }),
  damage: significant({ reason, amount: BLOWS[reason].damage }),
});

/** The levels of Fadiga that Brutalizar costs. */
export const BRUTAL_FADIGA = 2;
