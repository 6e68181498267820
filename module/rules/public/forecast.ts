/** The encounter forecast between plain fighters, under the default settings. */
import { oneOf, record, reject, wholeNumber } from "../arguments.ts";
import { UNTRAINED } from "../attack/arms.ts";
import { byKey } from "../by-key.ts";
import {
  DEFAULT_TRIAL,
  DEFAULT_WORLD_RULES,
  headCount,
  LARGEST_SIDE,
  TRIAL_KEYS,
  TRIAL_LIMITS,
} from "../forecast/encounter.ts";
import type { Encounter, Entrant, Trial, Weapon } from "../forecast/encounter.ts";
import { type Forecast, Simulation } from "../forecast/simulation.ts";
import { FULL_DURABILITY } from "../resources/durability.ts";
import { LOCATIONS, type Rank, SECONDARIES, type Secondary } from "../terms.ts";
import type { Attack } from "./attack.ts";
import { checkedArms, checkedFighter, checkedSkill, type Fighter } from "./fighter.ts";

export interface ForecastFighter extends Fighter {
  name?: string;
  /** How many of it take the field. */
  count?: number;
  /** Each is 3 unless given, as on a new sheet. */
  secondaries?: Partial<Record<Secondary, number>>;
  /** Its rank with its weapon, or with its fists if it has none. */
  rank?: Rank;
  /** `hands` is 1 unless given, and 0 for claws and the like. */
  weapon?: Attack["weapon"] & { hands?: 0 | 1 | 2; ranged?: boolean };
  /** Present when it rolls defences: when that has the better odds, or always. `shield` is a bonus to its blocks. */
  defence?: { rank: Rank; policy?: "best" | "always"; shield?: number };
}

export interface ForecastRequest extends Partial<Trial> {
  sides: [ForecastFighter[], ForecastFighter[]];
}

const USUAL_SECONDARY = 3;

function weaponOf(name: string, fighter: Record<string, unknown>): Weapon {
  const { hands = 1, ranged = false } = record(`${name}.weapon`, fighter.weapon);
  if (typeof ranged !== "boolean") reject(`${name}.weapon.ranged`, "true or false", ranged);
  return {
    id: "weapon",
    hands: (["right", "left"] as const).slice(0, wholeNumber(`${name}.weapon.hands`, hands, 0, 2)),
    arms: checkedArms(`${name}.weapon`, fighter.weapon),
    skill: checkedSkill(`${name}.rank`, fighter.rank ?? 0),
    ranged,
    double: false,
    durability: FULL_DURABILITY,
    shots: null,
  };
}

function shieldOf(block: number): Entrant["armour"] {
  const locations = byKey(LOCATIONS, () => ({ rd: 0, durability: FULL_DURABILITY }));
  return block > 0 ? [{ id: "shield", name: "", hands: ["left"], magical: false, block, locations }] : [];
}

function entrantOf(name: string, value: unknown): Entrant {
  const { stats, armour, ...figures } = checkedFighter(name, value);
  const fighter = record(name, value);
  const label = fighter.name ?? name;
  if (typeof label !== "string") reject(`${name}.name`, "text", label);
  const given = record(`${name}.secondaries`, fighter.secondaries ?? {});
  for (const key of Object.keys(given)) oneOf(`each key of ${name}.secondaries`, key, SECONDARIES);
  const secondaries = byKey(SECONDARIES, (key) =>
    wholeNumber(`${name}.secondaries.${key}`, given[key] ?? USUAL_SECONDARY),
  );
  const weapons = fighter.weapon == null ? [] : [weaponOf(name, fighter)];
  const defence = fighter.defence == null ? null : record(`${name}.defence`, fighter.defence);
  const guard = defence ? checkedSkill(`${name}.defence.rank`, defence.rank) : UNTRAINED;
  const shield = shieldOf(wholeNumber(`${name}.defence.shield`, defence?.shield ?? 0, 0));
  const unarmed = weapons.length > 0 ? UNTRAINED : checkedSkill(`${name}.rank`, fighter.rank ?? 0);
  return {
    ...figures,
    name: label,
    count: wholeNumber(`${name}.count`, fighter.count ?? 1, 1, LARGEST_SIDE),
    stats: { ...stats, ...secondaries },
    armour: [...armour.map((piece) => ({ ...piece, hands: [] })), ...shield],
    weapons,
    skills: { unarmed, armedBlock: guard, unarmedBlock: guard, dodge: guard },
    policy: defence ? oneOf(`${name}.defence.policy`, defence.policy ?? "best", ["best", "always"]) : "never",
    tieBreak: stats.agilidade,
  };
}

function sideOf(name: string, value: unknown): Entrant[] {
  if (!Array.isArray(value)) reject(name, "an array of fighters", value);
  const entrants = Array.from(value, (fighter, index) => entrantOf(`${name}[${index}]`, fighter));
  wholeNumber(`the number of fighters in ${name}`, headCount(entrants), 1, LARGEST_SIDE);
  return entrants;
}

export function encounterOf(value: unknown): Encounter {
  const request = record("request", value);
  const { sides } = request;
  if (!Array.isArray(sides)) reject("request.sides", "an array of two sides", sides);
  if (sides.length !== 2) reject("request.sides.length", "2", sides.length);
  const trial = byKey(TRIAL_KEYS, (key) =>
    wholeNumber(`request.${key}`, request[key] ?? DEFAULT_TRIAL[key], TRIAL_LIMITS[key].min, TRIAL_LIMITS[key].max),
  );
  const [first, second] = [sideOf("request.sides[0]", sides[0]), sideOf("request.sides[1]", sides[1])];
  return { ...trial, sides: [first, second], rules: DEFAULT_WORLD_RULES, at: 0 };
}

/** Plays a fight many times by the real rules. The same request always gives the same report. */
export const forecast = (request: ForecastRequest): Forecast => new Simulation(encounterOf(request)).play().report();
