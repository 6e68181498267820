/** Every way to hold a model, and every way out. `seize.ts` rolls an entry, and `facts.ts` stores what it leaves. */
import type { Attribute } from "../terms.ts";

export const HOLD_KINDS = ["grapple", "strangle", "entangle", "pin", "hold"] as const;
export type HoldKind = (typeof HOLD_KINDS)[number];

export const ESCAPE_KINDS = ["escape", "breakFree"] as const;
export type EscapeKind = (typeof ESCAPE_KINDS)[number];

export interface HoldRule {
  /** Whether bare hands will do, and the property of a weapon that will. */
  unarmed: boolean;
  weapon: "grapples" | "entangles" | null;
  /** What the attack is rolled against: the defence, as for any blow, or the victim's Reflexos on three dice. */
  against: "defence" | "reflexos";
  /** A hit takes a second action, Força against Vigor, which starts the timers. Escapes then face the holder's Força. */
  chokes: boolean;
  takesDown: boolean;
  /** Whether the holder has to keep it up. A net holds by itself. */
  gripped: boolean;
  /** The rounds after which it ends by itself, or null. */
  rounds: number | null;
  escapes: readonly EscapeKind[];
  /** Whether the victim must wait for the next round to try one. */
  escapesWait: boolean;
}

const PIN: HoldRule = {
  unarmed: true,
  weapon: null,
  against: "defence",
  chokes: false,
  takesDown: false,
  gripped: true,
  rounds: null,
  escapes: ESCAPE_KINDS,
  escapesWait: true,
};

export const HOLDS: Readonly<Record<HoldKind, HoldRule>> = {
  grapple: { ...PIN, weapon: "grapples", against: "reflexos", takesDown: true },
  strangle: { ...PIN, chokes: true, escapes: ["breakFree"], escapesWait: false },
  entangle: { ...PIN, unarmed: false, weapon: "entangles", gripped: false },
  pin: PIN,
  hold: { ...PIN, rounds: 1, escapes: [] },
};

/** What each escape tests. The skill, by its slug, is rolled by a victim that has it. */
export const ESCAPES: Readonly<Record<EscapeKind, { stat: Attribute; skill: string | null }>> = {
  escape: { stat: "agilidade", skill: "acrobacia" },
  breakFree: { stat: "forca", skill: null },
};

export const actionsFor = (kind: HoldKind): number => (HOLDS[kind].chokes ? 2 : 1);
