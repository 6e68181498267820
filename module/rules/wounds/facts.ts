/**
 * What is stored about a body. Facts live in Items, so they are plain JSON of a fixed shape, with `null` for "none".
 * Times are absolute world seconds. A stamp counts only once the clock has reached it, so rewinding needs no writes.
 */
import { MODIFIER_TARGETS, SIDES, type DamageType, type Level, type Location } from "../terms.ts";

/** docs/wounds.md says which of an effect's generic fields each kind uses. */
export const EFFECT_KINDS = [
  "condition",
  "stun",
  "injury",
  "note",
  "modifier",
  "difficulty",
  "disable",
  "countdown",
  "drop",
  "ongoing",
  "check",
  "lodged",
  "push",
  "fatigue",
  "weakness",
  "care",
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** What manoeuvres leave, and no wound does. */
export const FIGHT_STATUSES = [
  "surprised",
  "hiding",
  "held",
  "holding",
  "strangled",
  "stance",
  "obstacle",
  "aiming",
  "readied",
  "quickDraw",
  "helped",
  "routed",
  "casting",
  "virtue",
] as const;

export const STATUSES = [
  "dazed",
  "stunned",
  "knockedOut",
  "unconscious",
  "coma",
  "paralysed",
  "prone",
  "blind",
  "deaf",
  "bleeding",
  "ongoing",
  "dying",
  "incapacitated",
  "dead",
  "poisoned",
  "diseased",
  ...FIGHT_STATUSES,
] as const;
export type Status = (typeof STATUSES)[number];

/** The statuses that also put a model on the ground. */
export const SENSELESS: readonly Status[] = ["knockedOut", "unconscious", "coma"];

const INJURIES = ["fracture", "scar", "bleeding", "severed"] as const;
export type Injury = (typeof INJURIES)[number];

/** What a wound looks like, where that changes no rule. */
const NOTES = ["cut", "pierced", "struck", "burnt", "frozen", "corroded", "destroyed", "harmed", "doubled"] as const;
export type Note = (typeof NOTES)[number];

/** What a `disable` takes away. */
const FACULTIES = ["sight", "hearing", "hold", "walk", "stand", "limb", "speak", "eat", "think", "act"] as const;
export type Faculty = (typeof FACULTIES)[number];

const CARE = ["resting", "centre", "waiting", "treating"] as const;
const OTHER_SUBJECTS = ["morte", "incapacitado", "certain", "optional", ...CARE] as const;
export const EFFECT_SUBJECTS = [
  ...new Set([...STATUSES, ...INJURIES, ...NOTES, ...FACULTIES, ...MODIFIER_TARGETS, ...OTHER_SUBJECTS]),
] as const;
export type EffectSubject = (typeof EFFECT_SUBJECTS)[number];

export const ARM_PARTS = ["shoulder", "arm", "elbow", "forearm", "hand"] as const;
export const LEG_PARTS = ["leg", "thigh", "shin", "foot"] as const;
export const PAIRED_PARTS = ["eye", "ear", ...ARM_PARTS, ...LEG_PARTS] as const;
export const ORGANS = ["stomach", "kidneys", "pancreas", "liver"] as const;
export type Organ = (typeof ORGANS)[number];
const HEAD_PARTS = ["head", "skull", "scalp", "brain", "face", "cheek", "nose", "mouth", "jaw", "neck"] as const;
const TRUNK_PARTS = ["torso", "rib", "sternum", "spine", "heart", "lung", "abdomen", "nerves", "body"] as const;
export const BODY_PARTS = [...PAIRED_PARTS, ...HEAD_PARTS, ...TRUNK_PARTS, ...ORGANS] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const EFFECT_SIDES = [...SIDES, "both"] as const;
export type EffectSide = (typeof EFFECT_SIDES)[number];

/** What ends an effect, besides its `end` and its `endedAt`. Reviving ends all but the permanent. */
export const LASTS = [
  "timed",
  "untilStanding",
  "untilEnded",
  "untilStabilised",
  "untilHealed",
  "untilCured",
  "magicOnly",
  "permanent",
] as const;
export type Lasts = (typeof LASTS)[number];

export const CHECK_TRIGGERS = ["holding", "walking", "standing", "periodic"] as const;
export type CheckTrigger = (typeof CHECK_TRIGGERS)[number];

/** The difficulty levels that wound checks name. Their figures are a world setting. */
export const CHECK_DIFFICULTIES = ["facil"] as const;
export type CheckDifficulty = (typeof CHECK_DIFFICULTIES)[number];

/** One flat record for every kind, so that one schema stores them all. */
export interface Effect {
  kind: EffectKind;
  subject: EffectSubject | null;
  part: BodyPart | null;
  side: EffectSide | null;
  /** A modifier's change, a check's number needed, levels of Fadiga, cm of a push; 1 while a weapon is lodged. */
  amount: number;
  start: number;
  /** When it runs out, or when a countdown strikes; null when it has no set length. */
  end: number | null;
  /** Stamped when someone stands up, picks the item up, pulls the weapon out, wakes, or is cured by magic. */
  endedAt: number | null;
  lasts: Lasts;
  /** The ids of the items dropped, or the uuid of the lodged weapon. The caller fills them in. */
  items: string[];
  trigger: CheckTrigger | null;
  /** A check's difficulty level, where it has one instead of a number needed. */
  difficulty: CheckDifficulty | null;
  /** When the last periodic check that was rolled fell due. */
  checkedAt: number | null;
  /** The seconds after which it happens again. With null, ongoing damage does so each round, and the rest never. */
  every: number | null;
}

/** Levels that a wound gained from a failed rest, or lost (below 0) to healing. */
export interface Shift {
  at: number;
  by: number;
}

export const WOUND_ORIGINS = ["cell", "organ", "extraction", "manual", "poison", "disease"] as const;
export type WoundOrigin = (typeof WOUND_ORIGINS)[number];

export interface WoundFact {
  id: string;
  /** Shared by the wounds of one blow. */
  blow: string;
  origin: WoundOrigin;
  /** Null for a poison or a disease. */
  type: DamageType | null;
  /** Null for the whole body. */
  location: Location | null;
  damage: number;
  /** The level when it was dealt; the current one is derived. */
  level: Level;
  magical: boolean;
  at: number;
  effects: Effect[];
  /** A wound as it is dealt, and as a card keeps it, has none. */
  shifts?: Shift[];
  healedAt: number | null;
  stabilisedAt: number | null;
  revivedAt: number | null;
}

/** A test that the clock rolled. */
export interface VigorTest {
  at: number;
  needed: number;
  total: number;
}

/** How far a rest, or a stay at a healing centre, has come. */
export interface Stay {
  /** The next Vigor test, or the discharge; null once there is none. */
  due: number | null;
  /** The last hour of rest that was counted, and each that took off a level of Fadiga. */
  restedTo: number;
  eased: number[];
  tests: VigorTest[];
}

/** A timed modifier, a condition set by hand, a confirmed death, the result of a failed check, or care. */
export interface ConditionFact {
  id: string;
  /** The user's text, or "". */
  name: string;
  at: number;
  effects: Effect[];
  /** The id of the wound whose check was failed, since healing that wound ends this too; otherwise null. */
  wound: string | null;
  stay?: Stay | null;
}

/** Facts as the rules return them: the caller gives them their ids. */
export type NewWound = Omit<WoundFact, "id" | "blow">;
export type NewCondition = Omit<ConditionFact, "id">;

export function effect(kind: EffectKind, start: number, fields: Partial<Effect> = {}): Effect {
  return {
    kind,
    subject: null,
    part: null,
    side: null,
    amount: 0,
    start,
    end: null,
    endedAt: null,
    lasts: "untilHealed",
    items: [],
    trigger: null,
    difficulty: null,
    checkedAt: null,
    every: null,
    ...fields,
  };
}
