/** What a forecast starts from. It is plain data, so that it can be sent to a worker. */
import type { Arms, Learnt, Skill } from "../attack/arms.ts";
import type { DefenceRules, DefenceSkill } from "../attack/guard.ts";
import { DIFFICULTIES, type Difficulty } from "../dice/test.ts";
import { DEFAULT_ACTION_RULES } from "../fight/actions.ts";
import type { Carried } from "../model/hands.ts";
import type { Model, Piece } from "../model/model.ts";
import type { Rank } from "../terms.ts";
import { type Body, DEFAULT_WOUND_OPTIONS, type WoundOptions } from "../wounds/body-state.ts";

/** Traits and talents alter one that has a slug, blow by blow, since a talent may run out. */
export type Training = Learnt | Skill;

export interface Weapon extends Carried {
  arms: Arms;
  /** Null where the fighter lacks its skill, and so can only block with it. */
  skill: Training | null;
  ranged: boolean;
  double: boolean;
  durability: number;
  /** Null where shots aren't counted. */
  shots: number | null;
}

export interface Entrant extends Pick<Model, "stats" | "size" | "modifiers"> {
  name: string;
  /** How many of it take the field. */
  count: number;
  body: Body;
  armour: (Piece & Carried)[];
  /** The first that can strike is the one used; after the last comes the fist. */
  weapons: Weapon[];
  skills: Record<DefenceSkill, Training | null> & { unarmed: Training };
  policy: "never" | "best" | "always";
  /** Of two that tie for initiative, the higher goes first. */
  tieBreak: number;
}

/** The world settings that bear on a fight. */
export interface WorldRules extends DefenceRules {
  wounds: WoundOptions;
  difficulties: Record<Difficulty, number>;
  /** How many d6 are rolled for initiative. */
  initiativeDice: number;
  /** The difficulty of the Coragem test, or null where there is none. */
  courage: Difficulty | null;
  highestRank: Rank;
  wear: boolean;
  surpriseLowersPassive: boolean;
  weakAfterParalysis: boolean;
}

export const DEFAULT_WORLD_RULES: Readonly<WorldRules> = {
  wounds: DEFAULT_WOUND_OPTIONS,
  actions: DEFAULT_ACTION_RULES,
  difficulties: DIFFICULTIES,
  initiativeDice: 2,
  courage: "facil",
  highestRank: 5,
  wear: true,
  keepBetterDefence: false,
  sizeOnRolledDefence: false,
  surpriseLowersPassive: true,
  weakAfterParalysis: true,
};

export interface Trial {
  seed: number;
  fights: number;
  /** A fight that is undecided after this many rounds is a draw. */
  rounds: number;
  /** How many actions a fighter spends on its own turn, if it has that many left. */
  actions: number;
}

export interface Encounter extends Trial {
  sides: [Entrant[], Entrant[]];
  rules: WorldRules;
  /** The world time of the first round. */
  at: number;
}

export const DEFAULT_TRIAL: Readonly<Trial> = {
  seed: 1,
  fights: 10_000,
  rounds: 30,
  actions: DEFAULT_ACTION_RULES.free,
};

export const TRIAL_LIMITS = {
  seed: { min: 0, max: 2 ** 32 - 1 },
  fights: { min: 1, max: 1_000_000 },
  rounds: { min: 1, max: 100 },
  actions: { min: 1, max: 10 },
} as const;

export const TRIAL_KEYS = ["fights", "seed", "actions", "rounds"] as const;

/** The most fighters on one side. */
export const LARGEST_SIDE = 50;

export const headCount = (side: readonly { count: number }[]): number =>
  side.reduce((sum, { count }) => sum + count, 0);
