/** The package export `ultenor/rules`, which is also `game.ultenor.rules`. A name that is here stays here. */
export type { Face, SkillRoll } from "./dice/palette.ts";
export { type Dice, scriptedDice, seededDice } from "./dice/sources.ts";
export type { Trial } from "./forecast/encounter.ts";
export type { Share } from "./forecast/margins.ts";
export type { Forecast, Risks } from "./forecast/simulation.ts";
export type { Odds } from "./odds/blow.ts";
export { type Attack, attackOdds, type AttackResult, type Fighter, resolveAttack } from "./public/attack.ts";
export { forecast, type ForecastFighter, type ForecastRequest } from "./public/forecast.ts";
export { chance, rollSkill, targetNumber } from "./public/rolls.ts";
export { gap, quadrant } from "./public/table.ts";
export type { Base, Point, Face as Quadrant } from "./table/types.ts";
export type { Attribute, DamageType, Level, Location, Rank, Size } from "./terms.ts";
export { type WoundEntry, woundEntry } from "./wounds/table.ts";
