import type { DefenceRules } from "./rules/attack/guard.ts";
import { DIFFICULTIES, type Difficulty } from "./rules/dice/test.ts";
import { type ActionRules, DEFAULT_ACTION_RULES } from "./rules/fight/actions.ts";
import type { Rank } from "./rules/terms.ts";
import { DEFAULT_SENSE_PENALTIES, DEFAULT_WOUND_OPTIONS, type WoundOptions } from "./rules/wounds/body-state.ts";
import { SYSTEM_ID } from "./system.ts";

const SWITCHES = {
  confirmWounds: false,
  confirmDeath: true,
  enforceTurns: true,
  countActions: true,
  countMoves: true,
  roundsPassTime: true,
  surpriseLasts: true,
  hideNpcs: false,
  tokenSight: true,
  wear: true,
  countAmmunition: true,
  surpriseLowersPassive: true,
  wallsShelter: false,
  vermelha: true,
  keepBetterDefence: false,
  sizeOnRolledDefence: false,
  accumulate: DEFAULT_WOUND_OPTIONS.accumulate,
  worseOrganOnly: DEFAULT_WOUND_OPTIONS.worseOrganOnly,
};

const difficulty = (name: Difficulty) => ({ initial: DIFFICULTIES[name], min: 0, max: 30 });

const FIGURES = {
  ndMuitoFacil: difficulty("muitoFacil"),
  ndFacil: difficulty("facil"),
  ndModerado: difficulty("moderado"),
  ndDificil: difficulty("dificil"),
  ndMuitoDificil: difficulty("muitoDificil"),
  ndAcima: difficulty("acima"),
  freeActions: { initial: DEFAULT_ACTION_RULES.free, min: 1, max: 10 },
  mostActions: { initial: DEFAULT_ACTION_RULES.most, min: 1, max: 10 },
  fadigaPenalty: { initial: DEFAULT_WOUND_OPTIONS.fadigaPenalty, min: 0, max: 5 },
  fadigaCollapse: { initial: DEFAULT_WOUND_OPTIONS.fadigaCollapse, min: 1, max: 20 },
  blindPenalty: { initial: DEFAULT_SENSE_PENALTIES.blindPenalty, min: 0, max: 10 },
  deafPenalty: { initial: DEFAULT_SENSE_PENALTIES.deafPenalty, min: 0, max: 10 },
};

type Settings = Record<keyof typeof SWITCHES | "promptAmarela" | "actionBar" | "faceMovement" | "showRings", boolean> &
  Record<keyof typeof FIGURES, number> & { initiativeDice: string };
type Namespaced = { [Key in keyof Settings as `ultenor.${Key}`]: Settings[Key] };

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Namespaced {}
}

interface Figure {
  initial: number;
  min: number;
  max: number;
}

const topics: { switches: Record<string, boolean>; figures: Record<string, Figure> }[] = [];

/** World settings that belong to one topic. Call it as the file loads; it gives the function that reads them. */
export function defineSettings<Switch extends string = never, Count extends string = never>({
  switches,
  figures,
}: {
  switches?: Record<Switch, boolean>;
  figures?: Record<Count, Figure>;
}): <Key extends Switch | Count>(key: Key) => Key extends Switch ? boolean : number {
  topics.push({ switches: switches ?? {}, figures: figures ?? {} });
  // The typings know only the keys that are declared above.
  return (key) => setting(key as "wear") as never;
}

/** `onChange` runs on every client when a world setting changes. */
export function registerSettings(onChange: () => void): void {
  const shown = (key: string) => ({
    name: `ULTENOR.Setting.${key}.name`,
    hint: `ULTENOR.Setting.${key}.hint`,
    config: true,
  });
  const world = (key: string) => ({ ...shown(key), scope: "world" as const, onChange });

  for (const key of ["promptAmarela", "faceMovement"] as const) {
    game.settings.register(SYSTEM_ID, key, { ...shown(key), scope: "client", type: Boolean, default: false });
  }
  game.settings.register(SYSTEM_ID, "actionBar", {
    ...world("actionBar"),
    scope: "client",
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "initiativeDice", {
    ...world("initiativeDice"),
    type: String,
    choices: { "1d6": "1d6", "2d6": "2d6", "3d6": "3d6" },
    default: "2d6",
  });
  // The typings take only the keys that they know, so one of each type stands for all.
  for (const { switches, figures } of [{ switches: SWITCHES, figures: FIGURES }, ...topics]) {
    for (const [key, on] of Object.entries<boolean>(switches)) {
      game.settings.register(SYSTEM_ID, key as "wear", { ...world(key), type: Boolean, default: on });
    }
    for (const [key, { initial, min, max }] of Object.entries<Figure>(figures)) {
      const range = { min, max, step: 1 };
      game.settings.register(SYSTEM_ID, key as "freeActions", { ...world(key), type: Number, range, default: initial });
    }
  }
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  // The typings can't follow a key that is still generic.
  return game.settings.get(SYSTEM_ID, key) as Settings[Key];
}

export const difficulties = (): Record<Difficulty, number> => ({
  muitoFacil: setting("ndMuitoFacil"),
  facil: setting("ndFacil"),
  moderado: setting("ndModerado"),
  dificil: setting("ndDificil"),
  muitoDificil: setting("ndMuitoDificil"),
  acima: setting("ndAcima"),
});

/** Cards store their options, and one that waits must still match: those that older cards lack count only once changed. */
const ifChanged = (key: keyof typeof DEFAULT_SENSE_PENALTIES) =>
  setting(key) !== DEFAULT_SENSE_PENALTIES[key] && { [key]: setting(key) };

export const woundOptions = (): WoundOptions => ({
  accumulate: setting("accumulate"),
  worseOrganOnly: setting("worseOrganOnly"),
  fadigaPenalty: setting("fadigaPenalty"),
  fadigaCollapse: setting("fadigaCollapse"),
  ...ifChanged("blindPenalty"),
  ...ifChanged("deafPenalty"),
});

export const actionRules = (): ActionRules => ({ free: setting("freeActions"), most: setting("mostActions") });

export const defenceRules = (): DefenceRules => ({
  actions: actionRules(),
  keepBetterDefence: setting("keepBetterDefence"),
  sizeOnRolledDefence: setting("sizeOnRolledDefence"),
});

/** The rank that a roll uses: with the house vermelha switched off, it rolls as laranja. */
export const rolledRank = (rank: Rank): Rank => (rank === 5 && !setting("vermelha") ? 4 : rank);
