/** What `bodyState` reads and what it derives. */
import type { Part } from "../parts.ts";
import type { Attribute, Level, ModifierTarget, Side } from "../terms.ts";
import type {
  CheckDifficulty,
  CheckTrigger,
  ConditionFact,
  EffectKind,
  EffectSide,
  EffectSubject,
  Status,
  WoundFact,
} from "./facts.ts";

export interface Body {
  /** As typed on the sheet, before any modifier: the zero-attribute rule compares wound penalties with these. */
  attributes: Record<Attribute, number>;
  absent: readonly Attribute[];
  primaryHand: Side;
  /** Whether it sees by some other sense than eyes, so that nothing blinds it. */
  eyeless?: boolean;
  /** The actor's own levels of Fadiga, without those that wounds give. */
  fadiga: number;
  wounds: readonly WoundFact[];
  conditions: readonly ConditionFact[];
  deathNeedsConfirmation: boolean;
}

/** The world settings that these rules read. */
export interface WoundOptions {
  /** A second hit in one round on one location adds to the first's damage, and the sum's row replaces it. */
  accumulate: boolean;
  /** Of a cell's level and its organ's, only the worse counts. */
  worseOrganOnly: boolean;
  /** House: what each level of Fadiga takes off every roll. */
  fadigaPenalty: number;
  /** House: the most Fadiga there can be, at which a model collapses. */
  fadigaCollapse: number;
  /** House: what being blind takes off attack and defence, and being deaf off rolls of Percepção. */
  blindPenalty?: number;
  deafPenalty?: number;
}

export const DEFAULT_SENSE_PENALTIES = { blindPenalty: 4, deafPenalty: 2 };

export const DEFAULT_WOUND_OPTIONS: Readonly<WoundOptions> = {
  accumulate: false,
  worseOrganOnly: false,
  fadigaPenalty: 1,
  fadigaCollapse: 6,
};

/** From the weightiest reason to the lightest. Each is the end of the string key `ULTENOR.CannotAct.<reason>`. */
export const CANNOT_ACT = [
  "dead",
  "incapacitated",
  "coma",
  "unconscious",
  "knockedOut",
  "paralysed",
  "collapsed",
  "disabled",
  "stunned",
  "dazed",
] as const;
/** One of those, or the reason that an `Influence` gives. */
export type CannotAct = (typeof CANNOT_ACT)[number] | `other.${string}`;

export interface ActiveCondition {
  status: Status;
  /** When it ends by itself, or null. For `dying`, the time of death. */
  end: number | null;
}

export interface Dying {
  /** The time of death; already past while the GM's confirmation is awaited. */
  at: number;
  /** Whether stabilising would stop every timer that is running. */
  stabilisable: boolean;
  awaitingConfirmation: boolean;
}

/** What the body is still fit for, whether or not it can act just now. */
export interface Faculties {
  hold: Record<Side, boolean>;
  walk: boolean;
  stand: boolean;
  see: boolean;
  hear: boolean;
  speak: boolean;
  eat: boolean;
  testIntelecto: boolean;
}

export interface ActiveCheck {
  /** The wound's id, and the effect's index in it. */
  wound: string;
  effect: number;
  trigger: CheckTrigger;
  stat: "fibra" | "vigor";
  /** The dice must reach `needed`; where that is null, `stat` is tested at `difficulty`. */
  needed: number | null;
  difficulty: CheckDifficulty | null;
  /** The limb that calls for it. */
  side: EffectSide | null;
}

export interface WoundState {
  level: Level;
  /** Whether there is anything left to heal. A stun that has worn off is not open, nor is a scar. */
  open: boolean;
  stabilised: boolean;
}

/** Something that will run out or strike. */
export interface Timer {
  /** The fact's id and the effect's index in it; the index is null for the death timer at −10. */
  fact: string;
  effect: number | null;
  kind: EffectKind;
  subject: EffectSubject | null;
  end: number;
}

export interface BodyState {
  level: Level;
  /** The total of the lasting wound levels' penalties: 0 or less. */
  lasting: number;
  /** What names each target; `rolls` has the wound levels, stun and Fadiga. Being prone is left to the attack. */
  penalties: Record<ModifierTarget, Part[]>;
  /** The attributes that wounds have brought to zero. */
  zeroed: Attribute[];
  conditions: ActiveCondition[];
  cannotAct: CannotAct | null;
  helpless: boolean;
  prone: boolean;
  dead: boolean;
  dying: Dying | null;
  can: Faculties;
  /** What it costs not to see or to hear: 0 or less. */
  lostSenses: { sight: number; hearing: number };
  /** The ids of the items on the ground. */
  dropped: string[];
  fadiga: number;
  checks: Record<CheckTrigger, ActiveCheck[]>;
  /** By id. A wound that the clock has not reached is left out. */
  wounds: Record<string, WoundState>;
  /** Soonest first. */
  timers: Timer[];
  /** The state holds until this time; null when only a new fact or stamp can change it. */
  nextChange: number | null;
}
