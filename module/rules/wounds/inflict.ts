/** From a blow to the wound facts that it leaves. */
import { oneOf, reject, wholeNumber } from "../arguments.ts";
import { die, type Rule } from "../dice/request.ts";
import { DAMAGE_TYPES, isLocated, LOCATIONS, SECONDS, SIDES } from "../terms.ts";
import type { DamageType, Level, Location, Side } from "../terms.ts";
import { DEFAULT_WOUND_OPTIONS, type WoundOptions } from "./body-state.ts";
import type { Cell } from "./cells/cell.ts";
import { ORGAN_CELLS, organOn } from "./cells/organs.ts";
import { ONGOING } from "./cells/words.ts";
import { ORGANS, type NewWound, type Organ, type WoundFact, type WoundOrigin } from "./facts.ts";
import { severity } from "./levels.ts";
import { resolve } from "./resolve.ts";
import { endEffect } from "./stamps.ts";
import { cellAt, entriesOf, sideOf } from "./table.ts";
import { isRunning } from "./course.ts";
import { seen, worldTime } from "./time.ts";

export interface Blow {
  type: DamageType;
  /** Ignored for whole-body types. */
  location: Location | null;
  /** After armour. */
  damage: number;
  magical: boolean;
  at: number;
  primaryHand: Side;
  /** The GM's choice, taken instead of the die where the cell calls for an organ. */
  organ?: Organ;
}

export interface Inflicted {
  /** The level of the cell that was read. */
  level: Level;
  /** None for a harmless cell, two when an organ is hit. */
  wounds: NewWound[];
  /** In cm, away from the attacker. */
  push: number;
}

const locationOf = ({ type, location }: Pick<Blow, "type" | "location">) =>
  isLocated(oneOf("type", type, DAMAGE_TYPES)) ? oneOf("location", location, LOCATIONS) : null;

function* deal(blow: Blow, cell: Pick<Cell, "level" | "entries">, origin: WoundOrigin): Rule<NewWound> {
  const { type, damage, magical, at, primaryHand } = blow;
  const location = locationOf(blow);
  const effects = yield* resolve(entriesOf(cell), { at, magical, primaryHand, struck: sideOf(location) });
  const stamps = { healedAt: null, stabilisedAt: null, revivedAt: null };
  return { origin, type, location, damage, level: cell.level, magical, at, effects, ...stamps };
}

function check({ at, magical, primaryHand, organ }: Blow): void {
  worldTime("at", at);
  if (typeof magical !== "boolean") reject("magical", "true or false", magical);
  oneOf("primaryHand", primaryHand, SIDES);
  if (organ !== undefined) oneOf("organ", organ, ORGANS);
}

/** Dice order: the cell's picks, its lengths as written, then the organ. */
export function* inflict(blow: Blow, options: WoundOptions = DEFAULT_WOUND_OPTIONS): Rule<Inflicted> {
  const cell = cellAt(blow.type, blow.location, blow.damage);
  const { level } = cell;
  check(blow);
  // When hits accumulate, even a harmless one is kept for the next to add to.
  if (level === "none" && !(options.accumulate && blow.damage > 0)) return { level, wounds: [], push: 0 };
  const wound = yield* deal(blow, cell, "cell");
  const push = wound.effects.find(({ kind }) => kind === "push")?.amount ?? 0;
  if (!cell.organ) return { level, wounds: [wound], push };

  const organ = yield* deal(blow, ORGAN_CELLS[blow.organ ?? organOn(yield* die(6, "woundOrgan"))], "organ");
  if (options.worseOrganOnly) (severity(organ.level) > severity(level) ? wound : organ).level = "none";
  return { level, wounds: [wound, organ], push };
}

/** The highest damage at which ongoing damage starts at each level; any more is Morte. */
const ONGOING_STARTS = [
  [3, "atordoado"],
  [7, "injuriado"],
  [10, "ferido"],
  [15, "muitoFerido"],
  [19, "incapacitado"],
] as const;

/** Ongoing damage from a source that reads no cell, such as a spell or a disease. It rolls no dice. */
export function* inflictOngoing(blow: Blow): Rule<NewWound> {
  check(blow);
  wholeNumber("damage", blow.damage, 1);
  const level = ONGOING_STARTS.find(([most]) => blow.damage <= most)?.[1] ?? "morte";
  return yield* deal(blow, { level, entries: [ONGOING] }, "manual");
}

/** The index of the effect that holds a weapon in this wound, or -1. */
export const lodgedIndex = (wound: WoundFact, now: number): number =>
  wound.effects.findIndex((effect) => effect.kind === "lodged" && effect.amount > 0 && isRunning(effect, wound, now));

export interface Extracted {
  /** For the wound that held the weapon. */
  changes: Pick<WoundFact, "effects">;
  /** What the weapon does on its way out, as a blow of its own. */
  wounds: NewWound[];
}

export function* extract(wound: WoundFact, at: number, primaryHand: Side = "right"): Rule<Extracted> {
  const index = lodgedIndex(wound, worldTime("at", at));
  if (index < 0) throw new RangeError("wound has no weapon lodged in it.");
  const changes = endEffect(wound, index, at);
  const { type, location, magical } = wound;
  if (!type) return { changes, wounds: [] };
  const lodged = cellAt(type, location, wound.damage).entries.find((entry) => entry.kind === "lodged");
  const dealt = lodged?.kind === "lodged" ? lodged.extraction : null;
  if (dealt === null) return { changes, wounds: [] };
  const damage = typeof dealt === "number" ? dealt : 0;
  const cell = typeof dealt === "number" ? cellAt(type, location, dealt) : { level: dealt, entries: [] };
  return { changes, wounds: [yield* deal({ type, location, damage, magical, at, primaryHand }, cell, "extraction")] };
}

export interface Merger {
  /** The earlier hit. */
  wound: WoundFact;
  /** The ids that the new wound replaces: the earlier hit's, and its organ's. */
  replaces: string[];
  damage: number;
}

/** The hit of this round that a blow adds to, if hits accumulate. Whole-body damage adds only to its own type. */
export function accumulation(
  wounds: readonly WoundFact[],
  blow: Pick<Blow, "type" | "location" | "damage" | "at">,
  options: WoundOptions,
): Merger | null {
  if (!options.accumulate || blow.damage <= 0) return null;
  const location = locationOf(blow);
  const wound = wounds.findLast(
    (earlier) =>
      earlier.origin === "cell" &&
      earlier.at <= blow.at &&
      blow.at < earlier.at + SECONDS.round &&
      earlier.location === location &&
      (location !== null || earlier.type === blow.type) &&
      Math.min(seen(earlier.healedAt, blow.at), seen(earlier.revivedAt, blow.at)) === Infinity,
  );
  if (!wound) return null;
  const replaces = wounds.filter((other) => other === wound || (other.blow === wound.blow && other.origin === "organ"));
  return { wound, replaces: replaces.map(({ id }) => id), damage: wound.damage + blow.damage };
}
