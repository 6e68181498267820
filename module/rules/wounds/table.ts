/** Reads the wound tables. */
import { oneOf, wholeNumber } from "../arguments.ts";
import {
  ATTRIBUTES,
  DAMAGE_TYPES,
  isLocated,
  LOCATIONS,
  type Attribute,
  type DamageType,
  type Level,
  type Location,
  type Side,
} from "../terms.ts";
import { ARM } from "./cells/arm.ts";
import { HARMLESS, type Cell, type Entry } from "./cells/cell.ts";
import { ELECTRIC_ACID_IMPACT } from "./cells/electric-acid-impact.ts";
import { FIRE_AND_COLD } from "./cells/fire-and-cold.ts";
import { HEAD } from "./cells/head.ts";
import { LEG } from "./cells/leg.ts";
import { TORSO } from "./cells/torso.ts";
import { DAZED, PRONE, span, stunned } from "./cells/words.ts";
import { SENSELESS } from "./facts.ts";

export const LAST_ROW = 20;

const ZONES = { leftLeg: LEG, rightLeg: LEG, leftArm: ARM, rightArm: ARM, torso: TORSO, head: HEAD };
const WHOLE_BODY = { ...FIRE_AND_COLD, ...ELECTRIC_ACID_IMPACT };

/** The cell that a blow reads. Whole-body types ignore the location. */
export function cellAt(type: DamageType, location: Location | null, damage: number): Cell {
  oneOf("type", type, DAMAGE_TYPES);
  const column = isLocated(type) ? ZONES[oneOf("location", location, LOCATIONS)][type] : WHOLE_BODY[type];
  wholeNumber("damage", damage, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return column[Math.min(damage, LAST_ROW) - 1] ?? HARMLESS;
}

export interface WoundEntry {
  level: Level;
  /** Losses are negative. */
  attributes: Partial<Record<Attribute, number>>;
}

export function woundEntry(type: DamageType, location: Location | null, damage: number): WoundEntry {
  const { level, entries } = cellAt(type, location, damage);
  const attributes: WoundEntry["attributes"] = {};
  for (const entry of entries) {
    if (entry.kind !== "modifier") continue;
    const attribute = ATTRIBUTES.find((id) => id === entry.subject);
    if (attribute) attributes[attribute] = entry.amount;
  }
  return { level, attributes };
}

export function sideOf(location: Location | null): Side | null {
  if (location === "leftArm" || location === "leftLeg") return "left";
  return location === "rightArm" || location === "rightLeg" ? "right" : null;
}

const PASSING: Partial<Record<Level, Entry[]>> = { tonto: [DAZED], atordoado: stunned(span(1), span(1, "turno")) };

/** A cell's entries, with those that go without saying: what Tonto and Atordoado do, and the fall of the senseless. */
export function entriesOf({ level, entries }: Pick<Cell, "level" | "entries">): Entry[] {
  const falls = entries.some(
    (entry) => entry.kind === "condition" && SENSELESS.some((status) => status === entry.subject),
  );
  return [...(PASSING[level] ?? []), ...entries, ...(falls && !entries.includes(PRONE) ? [PRONE] : [])];
}
