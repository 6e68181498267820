/** Factories for the facts that are not wounds. */
import { oneOf, reject, wholeNumber } from "../arguments.ts";
import { MODIFIER_TARGETS, type ModifierTarget } from "../terms.ts";
import { effect, SENSELESS, STATUSES, type Effect, type NewCondition, type Status } from "./facts.ts";
import { worldTime } from "./time.ts";

interface Timing {
  at: number;
  /** An absolute time, as `endAfter` gives. Without one, it lasts until someone ends it. */
  end?: number | null;
  name?: string;
}

function timing({ at, end = null }: Timing): Pick<Effect, "end" | "lasts"> {
  worldTime("at", at);
  if (end !== null && worldTime("end", end) <= at) reject("end", `later than ${at}`, end);
  return { end, lasts: end === null ? "untilEnded" : "timed" };
}

const fact = ({ at, name = "" }: Timing, effects: Effect[]): NewCondition => ({ name, at, effects, wound: null });

/** Among a modifier's `items`, this comes before the slug of the one skill that it counts for. */
export const ONLY_SKILL = "skill:";

export function timedModifier(input: Timing & { target: ModifierTarget; amount: number; only?: string }): NewCondition {
  const subject = oneOf("target", input.target, MODIFIER_TARGETS);
  const amount = wholeNumber("amount", input.amount);
  const items = input.only ? [ONLY_SKILL + input.only] : [];
  return fact(input, [effect("modifier", input.at, { subject, amount, items, ...timing(input) })]);
}

/** A condition set by hand, with what goes with it: a stun has its −1, and the senseless fall. */
export function manualCondition(input: Timing & { status: Status }): NewCondition {
  const subject = oneOf("status", input.status, STATUSES);
  const { at } = input;
  const length = timing(input);
  const prone = effect("condition", at, { subject: "prone", lasts: "untilStanding" });
  if (subject === "prone") return fact(input, [{ ...prone, end: length.end }]);
  const effects = [effect("condition", at, { subject, ...length })];
  if (subject === "stunned") effects.push(effect("stun", at, { amount: -1, ...length }));
  if (SENSELESS.includes(subject)) effects.push(prone);
  return fact(input, effects);
}

export const confirmedDeath = (at: number): NewCondition => manualCondition({ status: "dead", at });

/** A failed pain test: unconscious until a later one passes. */
export function faintFromPain(wound: string, at: number): NewCondition {
  const unconscious = effect("condition", at, { subject: "unconscious" });
  return { ...fact({ at }, [unconscious, ...manualCondition({ status: "prone", at }).effects]), wound };
}

/** A failed standing check: down until the wound is healed. */
export function failedToStand(wound: string, at: number): NewCondition {
  return { ...fact({ at }, [effect("disable", at, { subject: "stand" })]), wound };
}
