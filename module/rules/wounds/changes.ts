/** What the passing of time did to a body, for one summary card. */
import type { Level } from "../terms.ts";
import { DEFAULT_WOUND_OPTIONS, type Body, type BodyState, type WoundOptions } from "./body-state.ts";
import { isIntermittent, lastBout } from "./course.ts";
import { bodyState } from "./derive.ts";
import type { Effect, EffectKind, Status } from "./facts.ts";
import { severity } from "./levels.ts";
import { worldTime } from "./time.ts";

/** A `secret` one is for a GM's eyes. */
export type Change = { at: number; secret?: boolean } & (
  | { change: "started" | "ended"; status: Status }
  | { change: "expired" | "lost" | "mended"; fact: string; effect: number }
  | { change: "worsened"; fact: string; level: Level }
  | { change: "awaitingConfirmation" | "killed" | "discharged" }
  | { change: "tired" | "eased"; fadiga: number }
  | { change: "exposed"; against: "poison" | "disease" }
  | { change: "sickened"; against: "poison" | "disease"; level: Level }
  | { change: "tested"; against: "poison" | "disease" | "rest"; needed: number; total: number; passed: boolean }
);

/** The timed effects that no status stands for. */
const EXPIRING: readonly EffectKind[] = ["stun", "modifier", "difficulty", "disable", "fatigue"];

/** The limbs that are lost, and the bones that are whole, at this very time. */
const turningPoints = ({ wounds }: Body, at: number): Change[] =>
  wounds.flatMap(({ id: fact, at: dealt, healedAt, effects }) =>
    effects.flatMap(({ subject, start, endedAt }, effect): Change[] => {
      if (dealt === at || (healedAt !== null && healedAt < at)) return [];
      if (subject === "severed" && start === at && endedAt === null) return [{ at, change: "lost", fact, effect }];
      return subject === "fracture" && endedAt === at ? [{ at, change: "mended", fact, effect }] : [];
    }),
  );

function differences(body: Body, before: BodyState, after: BodyState, at: number): Change[] {
  if (after.dead) return before.dead ? [] : [{ at, change: "killed" }];
  const changes: Change[] = [];
  const only = (one: BodyState, other: BodyState, change: "started" | "ended"): void => {
    for (const { status } of one.conditions) {
      if (!other.conditions.some((condition) => condition.status === status)) changes.push({ at, change, status });
    }
  };
  only(before, after, "ended");
  for (const { fact, effect, kind, end } of before.timers) {
    if (end === at && effect !== null && EXPIRING.includes(kind)) changes.push({ at, change: "expired", fact, effect });
  }
  for (const [fact, { level }] of Object.entries(after.wounds)) {
    const was = before.wounds[fact]?.level ?? level;
    if (severity(level) > severity(was)) changes.push({ at, change: "worsened", fact, level });
  }
  if (after.fadiga > before.fadiga) changes.push({ at, change: "tired", fadiga: after.fadiga });
  changes.push(...turningPoints(body, at));
  only(after, before, "started");
  if (after.dying?.awaitingConfirmation && !before.dying?.awaitingConfirmation) {
    changes.push({ at, change: "awaitingConfirmation" });
  }
  return changes;
}

/**
 * Periodic checks would stop the walk every second round, and change nothing until they are rolled. Bouts would stop it
 * for ever, and after the one under way and the next they are no news.
 */
function quieted(effect: Effect, from: number): Effect {
  if (!isIntermittent(effect)) return { ...effect, trigger: null };
  const told = lastBout(effect, from) + 2 * (effect.every ?? 0);
  return { ...effect, endedAt: Math.min(effect.endedAt ?? told, told) };
}

/** The changes after `from`, up to and including `to`, in order. Going back in time has none. */
export function changesBetween(
  body: Body,
  from: number,
  to: number,
  options: WoundOptions = DEFAULT_WOUND_OPTIONS,
): Change[] {
  worldTime("to", to);
  const wounds = body.wounds.map((wound) => ({
    ...wound,
    effects: wound.effects.map((effect) => quieted(effect, from)),
  }));
  const quiet = { ...body, wounds };
  const changes: Change[] = [];
  let before = bodyState(quiet, worldTime("from", from), options);
  while (before.nextChange !== null && before.nextChange <= to) {
    const after = bodyState(quiet, before.nextChange, options);
    changes.push(...differences(body, before, after, before.nextChange));
    before = after;
  }
  return changes;
}
