/** One model's contact with a poison or a disease. What it does to the body is a wound of its own. */
import { reject } from "../arguments.ts";
import type { Rule } from "../dice/request.ts";
import type { Label } from "../parts.ts";
import { type Location, SECONDS } from "../terms.ts";
import type { Body } from "../wounds/body-state.ts";
import { isRunning } from "../wounds/course.ts";
import type { VigorTest, WoundFact } from "../wounds/facts.ts";
import { seen, worldTime } from "../wounds/time.ts";
import { flawOf, type Hazard } from "./hazard.ts";
import { rollLength } from "./lengths.ts";

export interface Contact {
  at: number;
  /** Whether only a GM knows of it until its symptoms show. */
  secret: boolean;
  /** Where it went in, if through a wound. */
  location: Location | null;
  /** The id that its wound will have. */
  wound: string;
  /** The uuid of the item that it is a copy of. */
  source: string;
  /** Whether the model is inside a cloud of it. */
  lingering: boolean;
}

export interface Progress extends Contact {
  testAt: number;
  onsetAt: number;
  /** The interval as it was rolled, in seconds. */
  every: number;
  test: VigorTest | null;
  /** Whether its onset has been played. */
  struck: boolean;
  /** When it was ended before its onset, other than by the test. */
  endedAt: number | null;
  /** The ids of the clouds whose dose it has taken in, besides any that it came from. */
  clouds?: string[];
}

export interface Exposure extends Progress, Label {
  id: string;
  hazard: Hazard;
}

/** Dice order: the onset, then the interval. */
export function* expose(hazard: Hazard, contact: Contact, testAtContact: boolean): Rule<Progress> {
  const at = worldTime("at", contact.at);
  const flaw = flawOf(hazard);
  if (flaw) reject("hazard", `one with a possible ${flaw}`, hazard);
  const onsetAt = at + (yield* rollLength(hazard.onset));
  const every = yield* rollLength(hazard.interval);
  return { ...contact, testAt: testAtContact ? at : onsetAt, onsetAt, every, test: null, struck: false, endedAt: null };
}

export const withstood = ({ needed, total }: VigorTest): boolean => total >= needed;

/** How often it harms again. Inside its cloud, and in an organ, that is every round. */
export function paceOf({ hazard: { necrosis }, lingering, every }: Exposure): number {
  return lingering || (necrosis !== "none" && necrosis !== "tissue") ? SECONDS.round : every;
}

/** Whether a poison or a disease is still at work in this wound. */
export const isFestering = (wound: WoundFact, now: number): boolean =>
  wound.effects.some((effect) => effect.lasts === "untilCured" && isRunning(effect, wound, now));

/** `ahead` is for a clock that has been turned back past the contact. */
export type Phase = "ahead" | "incubating" | "resisted" | "averted" | "active" | "cured";

export function phaseOf(exposure: Exposure, { wounds }: Pick<Body, "wounds">, now: number): Phase {
  const { at, test, endedAt, struck, onsetAt } = exposure;
  if (now < at) return "ahead";
  if (test && test.at <= now && withstood(test)) return "resisted";
  if (seen(endedAt, now) < Infinity) return "averted";
  if (!struck || now < onsetAt) return "incubating";
  const wound = wounds.find(({ id }) => id === exposure.wound);
  return wound && isFestering(wound, now) ? "active" : "cured";
}

/** Whether a player may know of it. */
export const isKnown = ({ secret }: Exposure, phase: Phase): boolean =>
  phase === "active" || phase === "cured" || (!secret && phase !== "ahead");
