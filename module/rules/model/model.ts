import type { Label } from "../parts.ts";
import type { Attribute, Location, ModifierTarget, Secondary, Size } from "../terms.ts";
import type { BodyState } from "../wounds/body-state.ts";
import type { Influence } from "./influence.ts";

export interface Modifier extends Label {
  target: ModifierTarget;
  amount: number;
  /** The slug of the one skill that it counts for. */
  only?: string;
}

/** A piece of armour that is being worn, or a shield that is being held. */
export interface Piece extends Label {
  id: string;
  magical: boolean;
  /** A shield's bonus to a rolled block. */
  block: number;
  locations: Record<Location, { rd: number; durability: number }>;
}

/** An actor as the rules see it, at one moment. */
export interface Model {
  /** As typed on the sheet. */
  stats: Record<Attribute | Secondary | "taxa" | "vision", number>;
  size: Size;
  /** From traits. Timed modifiers are in `state`. */
  modifiers: Modifier[];
  armour: Piece[];
  state: BodyState;
  /** What they take from its actions and faculties is in `state` already. */
  influences?: Influence[];
}
