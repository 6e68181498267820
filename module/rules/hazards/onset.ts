/**
 * The wound that a poison or a disease leaves. Every later dose is written into it at once, as an effect that repeats
 * or that starts later, so the rest of its course needs no dice and no writes.
 */
import { die, type Rule } from "../dice/request.ts";
import type { Level, Location } from "../terms.ts";
import { ORGAN_CELLS, organOn } from "../wounds/cells/organs.ts";
import { effect, type Effect, type Organ, type WoundFact } from "../wounds/facts.ts";
import { severity } from "../wounds/levels.ts";
import { sideOf } from "../wounds/table.ts";
import { withWeakness } from "../wounds/weakness.ts";
import { type Exposure, paceOf } from "./exposure.ts";
import { lengthOf, rollLength } from "./lengths.ts";

export interface OnsetRules {
  /** The most Fadiga there can be: further doses of it would change nothing. */
  mostFadiga: number;
  /** House: a necrotic limb is lost when the poison has harmed it again this many times. */
  limbLostAfter: number;
  weakAfterParalysis: boolean;
}

/** How long a paralysis lasts, by the face of a d6. */
export const PARALYSES = [
  lengthOf(1),
  lengthOf("1d3"),
  lengthOf("1d6+2"),
  lengthOf(1, "turno"),
  lengthOf("1d3", "turno"),
  lengthOf(1, "day"),
];

/** What one part of a hazard does: at its onset, and in levels of Fadiga at each later dose. */
interface Harm {
  level: Level;
  location?: Location;
  fadiga?: [first: number, later: number];
  effects: Effect[];
}

/** House: the length is rolled once, as the interval is, and each dose brings a bout as long. */
function* paralysis(at: number, every: number): Rule<Harm> {
  const length = yield* rollLength(PARALYSES[(yield* die(6, "woundLength")) - 1] ?? lengthOf(1));
  const bouts = { end: at + length, every, lasts: "untilCured" } as const;
  const effects = [
    effect("condition", at, { subject: "paralysed", ...bouts }),
    effect("condition", at, { subject: "unconscious", ...bouts }),
    effect("condition", at, { subject: "prone", lasts: "untilStanding" }),
  ];
  return { level: "none", effects };
}

/** House: it takes the limb where the poison went in. Otherwise one die picks arm or leg, and another the side. */
function* tissue(entry: Location | null, at: number, lostAt: number): Rule<Harm> {
  let location = entry;
  if (!location || !sideOf(location)) {
    const limb = (yield* die(2, "woundPick")) === 1 ? "Arm" : "Leg";
    location = `${(yield* die(2, "woundPick")) === 1 ? "left" : "right"}${limb}`;
  }
  const where = { part: location.endsWith("Arm") ? "arm" : "leg", side: sideOf(location) } as const;
  const effects = [
    effect("disable", at, { subject: "limb", ...where }),
    effect("injury", lostAt, { subject: "severed", lasts: "permanent", ...where }),
  ];
  return { level: "injuriado", location, effects };
}

const organ = (part: Organ, at: number): Harm => ({
  level: ORGAN_CELLS[part].level,
  location: "torso",
  fadiga: part === "kidneys" || part === "pancreas" ? [2, 1] : [0, 0],
  effects: [
    effect("note", at, { subject: "harmed", part }),
    effect("disable", at, { subject: "act", lasts: "untilCured" }),
  ],
});

/** One effect for each level, so that rest can take them off one by one. */
function fatigue(harms: readonly Harm[], at: number, every: number, most: number): Effect[] {
  const total = (dose: 0 | 1): number => harms.reduce((sum, { fadiga }) => sum + (fadiga?.[dose] ?? 0), 0);
  const [first, later] = [total(0), total(1)];
  return Array.from({ length: first > 0 ? most : 0 }, (_, level) => {
    const dose = level < first ? 0 : 1 + Math.floor((level - first) / later);
    return effect("fatigue", at + dose * every, { amount: 1 });
  });
}

/** Dice order: the length of a paralysis, then the limb or the organ. */
export function* woundAtOnset(exposure: Exposure, rules: OnsetRules): Rule<WoundFact> {
  const { hazard, onsetAt: at, wound: id } = exposure;
  const { kind, necrosis } = hazard;
  const every = paceOf(exposure);
  const harms: Harm[] = [{ level: hazard.level, fadiga: [hazard.fadiga, hazard.fadiga], effects: [] }];
  if (hazard.paralysis) harms.push(yield* paralysis(at, every));
  if (necrosis === "tissue") harms.push(yield* tissue(exposure.location, at, at + rules.limbLostAfter * every));
  else if (necrosis === "organ") harms.push(organ(organOn(yield* die(6, "woundOrgan")), at));
  else if (necrosis !== "none") harms.push(organ(necrosis, at));

  const { level } = harms.reduce((worst, harm) => (severity(harm.level) > severity(worst.level) ? harm : worst));
  const own = [
    effect("condition", at, { subject: kind === "poison" ? "poisoned" : "diseased", lasts: "untilCured" }),
    ...(level === "none" || level === "morte" ? [] : [effect("ongoing", at, { every, lasts: "untilCured" })]),
    ...harms.flatMap((harm) => harm.effects),
    ...fatigue(harms, at, every, rules.mostFadiga),
  ];
  const effects = rules.weakAfterParalysis ? withWeakness(own) : own;
  const location = harms.at(-1)?.location ?? null;
  const dealt = { origin: kind, type: null, location, damage: 0, level, magical: false, at };
  return { id, blow: id, ...dealt, effects, shifts: [], healedAt: null, stabilisedAt: null, revivedAt: null };
}

/** The wound once its doses come every `to` seconds rather than every `from`, counting from `at`. */
export function repaced(wound: WoundFact, at: number, from: number, to: number): WoundFact {
  const isAhead = ({ every, start, endedAt }: Effect): boolean => endedAt === null && (!!every || start > at);
  const moved = wound.effects.filter(isAhead).map((old): Effect => {
    if (!old.every) return { ...old, start: at + Math.ceil((old.start - at) / from) * to };
    return { ...old, start: at, end: old.end === null ? null : at + old.end - old.start, every: to };
  });
  const ended = wound.effects.map((old) => (isAhead(old) ? { ...old, endedAt: at } : old));
  return { ...wound, effects: [...ended, ...moved] };
}
