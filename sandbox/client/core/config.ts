import { DOCUMENT_NAMES, type DocumentName, OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { USER_ROLES } from "../../shared/seats.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { Document } from "../documents/document.ts";
import { generation } from "./release.ts";
import { strict } from "./strict.ts";

const constants = <T extends object>(name: string, values: T) => strict(`CONST.${name}`, Object.freeze(values));

export const CONST = strict("CONST", {
  ALL_DOCUMENT_TYPES: Object.freeze([...DOCUMENT_NAMES]),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100_000,
  CHAT_MESSAGE_STYLES: constants("CHAT_MESSAGE_STYLES", { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 }),
  DOCUMENT_OWNERSHIP_LEVELS: constants("DOCUMENT_OWNERSHIP_LEVELS", OWNERSHIP_LEVELS),
  GRID_TYPES: constants("GRID_TYPES", { GRIDLESS: 0, SQUARE: 1 }),
  REGION_VISIBILITY: constants("REGION_VISIBILITY", { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 }),
  TOKEN_DISPLAY_MODES: constants("TOKEN_DISPLAY_MODES", {
    NONE: 0,
    CONTROL: 10,
    OWNER_HOVER: 20,
    HOVER: 30,
    OWNER: 40,
    ALWAYS: 50,
  }),
  TOKEN_DISPOSITIONS: constants("TOKEN_DISPOSITIONS", { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 }),
  TOKEN_SHAPES: constants("TOKEN_SHAPES", { ELLIPSE_1: 0, RECTANGLE_1: 4 }),
  USER_ROLES: constants("USER_ROLES", USER_ROLES),
  ...(generation === 13
    ? {
        DICE_ROLL_MODES: constants("DICE_ROLL_MODES", {
          PUBLIC: "publicroll",
          PRIVATE: "gmroll",
          BLIND: "blindroll",
          SELF: "selfroll",
        }),
        ACTIVE_EFFECT_MODES: constants("ACTIVE_EFFECT_MODES", { ADD: 2, OVERRIDE: 5 }),
      }
    : { ACTIVE_EFFECT_SHOW_ICON: constants("ACTIVE_EFFECT_SHOW_ICON", { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 }) }),
});

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  hud?: boolean;
}

/** Each part of the sandbox adds its own keys, such as `Dice`, before `init`. */
export interface Config extends Record<DocumentName, DocumentConfig> {
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  time: { roundTime: number };
  sounds: { dice: string };
}

// The documents' entries are added by installDocuments, which keeps this module free of import cycles.
export const CONFIG = strict("CONFIG", {
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: strict("CONFIG.time", { roundTime: 0 }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
} as Partial<Config> as Config);
