/** Help that is given to a body. Nothing is deleted: each function returns the fields to stamp with the time. */
import { oneOf, reject } from "../arguments.ts";
import type { Body } from "./body-state.ts";
import { coursesOf, isOpen, isRunning, isWound, runningEffects } from "./course.ts";
import { threatsOf } from "./death.ts";
import type { ConditionFact, Effect, Status, WoundFact } from "./facts.ts";
import { seen, worldTime } from "./time.ts";

export type WoundChanges = Partial<Pick<WoundFact, "effects" | "healedAt" | "stabilisedAt" | "revivedAt">>;
type Effects = Pick<WoundFact, "effects">;
type Facts = Pick<Body, "wounds" | "conditions">;

/** The facts that change, and only those. */
export interface Stamps {
  wounds: { id: string; changes: WoundChanges }[];
  conditions: { id: string; changes: Effects }[];
}

export function changeEffect({ effects }: Effects, index: number, changes: Partial<Effect>): Effects {
  if (!effects[index]) reject("index", "the index of one of the fact's effects", index);
  return { effects: effects.map((effect, other) => (other === index ? { ...effect, ...changes } : effect)) };
}

export const endEffect = (fact: Effects, index: number, at: number): Effects =>
  changeEffect(fact, index, { endedAt: worldTime("at", at) });

/** The fact with the effects that match stamped as ended, whether or not they have begun. */
export const endWhere = <Fact extends Effects>(fact: Fact, at: number, matches: (effect: Effect) => boolean): Fact => ({
  ...fact,
  effects: fact.effects.map((effect) =>
    matches(effect) && seen(effect.endedAt, at) === Infinity ? { ...effect, endedAt: at } : effect,
  ),
});

/** Replaces the running effects that match. Extra effects go last, since indices are referred to. */
function rewrite(body: Facts, at: number, replace: (effect: Effect) => [Effect, ...Effect[]] | null): Stamps {
  const rewritten = new Map<WoundFact | ConditionFact, Effect[]>();
  for (const { fact, index, effect } of runningEffects(body, worldTime("at", at))) {
    const replacement = replace(effect);
    if (!replacement) continue;
    const [first, ...extra] = replacement;
    rewritten.set(fact, [...(rewritten.get(fact) ?? fact.effects).with(index, first), ...extra]);
  }
  const stamps: Stamps = { wounds: [], conditions: [] };
  for (const [fact, effects] of rewritten) {
    (isWound(fact) ? stamps.wounds : stamps.conditions).push({ id: fact.id, changes: { effects } });
  }
  return stamps;
}

const endRunning = (body: Facts, at: number, matches: (effect: Effect) => boolean): Stamps =>
  rewrite(body, at, (effect) => (matches(effect) ? [{ ...effect, endedAt: at }] : null));

/** Ends a condition, whatever facts give it. One that is derived, such as a wound's incapacity, needs its cure. */
export const endStatus = (body: Facts, status: Status, at: number): Stamps =>
  endRunning(body, at, ({ kind, subject }) =>
    kind === "stun" ? status === "stunned" : kind === "condition" && subject === status,
  );

/** The caller first asks the state whether the model can act and stand, and rolls any standing check. */
export const standUp = (body: Facts, at: number): Stamps => endStatus(body, "prone", at);

/** What fell with the item stays on the ground, so the effect is split in two. */
export const pickUp = (body: Facts, item: string, at: number): Stamps =>
  rewrite(body, at, (effect) => {
    if (effect.kind !== "drop" || !effect.items.includes(item)) return null;
    const taken = { ...effect, items: [item], endedAt: at };
    const items = effect.items.filter((other) => other !== item);
    return items.length > 0 ? [{ ...effect, items }, taken] : [taken];
  });

/** Whether stabilising would stop anything. An open artery needs it too, though it doesn't kill. */
export const needsStabilising = (body: Facts, at: number): boolean =>
  runningEffects(body, worldTime("at", at)).some(({ effect }) => effect.lasts === "untilStabilised") ||
  threatsOf(coursesOf(body.wounds, at), at).some(({ stop, stabilisable }) => stabilisable && stop > at);

/** Stops every death timer that is not magic only, and mundane ongoing damage. */
export function stabilise(body: Facts, at: number): Stamps {
  const wounds = coursesOf(body.wounds, worldTime("at", at))
    .filter((course) => isOpen(course, at) && seen(course.wound.stabilisedAt, at) === Infinity)
    .map(({ wound }) => ({ id: wound.id, changes: { stabilisedAt: at } }));
  return { wounds, conditions: [] };
}

/** Undoes a death and closes every wound. Permanent injuries, and the losses that they cause, remain. */
export function revive(body: Facts, at: number): Stamps {
  const courses = coursesOf(body.wounds, worldTime("at", at));
  // A wound that was healed after it killed is no longer open, but the death still stands on it.
  const killers = new Set(threatsOf(courses, at).map(({ wound }) => wound));
  const wounds = courses
    .filter((course) => isOpen(course, at) || killers.has(course.wound))
    .map(({ wound }) => ({ id: wound.id, changes: { revivedAt: at } }));
  const fatal = ({ subject }: Effect) => subject === "dead" || subject === "dying" || subject === "incapacitated";
  return { wounds, conditions: endRunning(body, at, fatal).conditions };
}

/** Magic also ends what only magic can; regeneration also restores what is permanent. */
export const CURES = ["treatment", "magic", "regeneration"] as const;
export type Cure = (typeof CURES)[number];

export function heal(wound: WoundFact, at: number, cure: Cure = "treatment"): WoundChanges {
  worldTime("at", at);
  oneOf("cure", cure, CURES);
  const yields = (effect: Effect): boolean =>
    isRunning(effect, wound, at) &&
    (effect.lasts === "magicOnly" ? cure !== "treatment" : effect.lasts === "permanent" && cure === "regeneration");
  const changes: WoundChanges = seen(wound.healedAt, at) === Infinity ? { healedAt: at } : {};
  if (wound.effects.some(yields)) {
    changes.effects = wound.effects.map((effect) => (yields(effect) ? { ...effect, endedAt: at } : effect));
  }
  return changes;
}

/** The GM's ruling on a weapon that only may lodge. */
export function setLodged(wound: WoundFact, lodged: boolean): Effects {
  const index = wound.effects.findIndex(({ kind, subject }) => kind === "lodged" && subject === "optional");
  if (index < 0) throw new RangeError("wound has no weapon that may lodge in it.");
  return changeEffect(wound, index, { amount: lodged ? 1 : 0 });
}
