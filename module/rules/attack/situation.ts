/** How the table bears on an attack. */
import { SURPRISE } from "../fight/statuses.ts";
import { type Part, significant } from "../parts.ts";
import { COVER_BONUS } from "../table/cover.ts";
import type { Cover } from "../table/types.ts";

export type Mode = "melee" | "direct" | "indirect";

export type Requirement = "contact" | "range" | "sight";

export const REQUIREMENTS: Readonly<Record<Mode, readonly Requirement[]>> = {
  melee: ["contact"],
  direct: ["range", "sight"],
  indirect: ["range"],
};

/** What the table said when the attack was declared. */
export interface Reading extends Record<Requirement, boolean> {
  /** In cm, to the edge that range is measured to. */
  distance: number;
  rear: boolean;
  cover: Cover;
  /** What other rules read there, each under a name of its own. */
  marks?: string[];
}

/** What the attack goes by: the reading, as the attacker left it or changed it. */
export interface Situation {
  /** Null with no tokens, or on a scene that isn't in cm. Nothing is then required. */
  reading: Reading | null;
  waived: Requirement[];
  rear: boolean;
  cover: Cover;
}

export const situationFrom = (reading: Reading | null): Situation => ({
  reading,
  waived: [],
  rear: reading?.rear ?? false,
  cover: reading?.cover ?? "none",
});

/** The requirements that the table says are not met, waived or not. */
export const unmet = (mode: Mode, { reading }: Pick<Situation, "reading">): Requirement[] =>
  REQUIREMENTS[mode].filter((requirement) => reading?.[requirement] === false);

/** What stops the attack, or null. Total cover stops direct fire only. */
export function obstacleTo(mode: Mode, situation: Situation): Requirement | "cover" | null {
  const missing = unmet(mode, situation).find((requirement) => !situation.waived.includes(requirement));
  return missing ?? (mode === "direct" && situation.cover === "total" ? "cover" : null);
}

export interface Surprise {
  /** Whether the target is surprised already, which its own rolls then suffer. */
  already?: boolean;
  /** Whether it can't have seen the blow coming, though that isn't from behind. */
  unseen?: boolean;
  lowersPassive: boolean;
}

/** What the situation adds to each kind of defence. Cover counts against shots only; Surpresa counts once. */
export function defenceModifiers(
  mode: Mode,
  { rear, cover }: Situation,
  { already = false, unseen = false, lowersPassive }: Surprise,
): { passive: Part[]; rolled: Part[] } {
  const caught = rear || unseen || already ? [{ reason: rear ? "rear" : "surprised", amount: SURPRISE }] : [];
  const covered = mode === "direct" ? significant({ reason: `cover.${cover}`, amount: COVER_BONUS[cover] }) : [];
  return { passive: [...covered, ...(lowersPassive ? caught : [])], rolled: [...covered, ...(already ? [] : caught)] };
}
