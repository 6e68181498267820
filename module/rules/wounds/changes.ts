/** What the passing of time did to a body, for one summary card. */
import type { Level } from "../terms.ts";
import { DEFAULT_WOUND_OPTIONS, type Body, type BodyState, type WoundOptions } from "./body-state.ts";
import { bodyState } from "./derive.ts";
import type { EffectKind, Status } from "./facts.ts";
import { severity } from "./levels.ts";
import { worldTime } from "./time.ts";

export type Change = { at: number } & (
  | { change: "started" | "ended"; status: Status }
  | { change: "expired"; fact: string; effect: number }
  | { change: "worsened"; fact: string; level: Level }
  | { change: "awaitingConfirmation" | "killed" }
);

/** The timed effects that no status stands for. */
const EXPIRING: readonly EffectKind[] = ["stun", "modifier", "difficulty", "disable", "fatigue"];

function differences(before: BodyState, after: BodyState, at: number): Change[] {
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
  only(after, before, "started");
  if (after.dying?.awaitingConfirmation && !before.dying?.awaitingConfirmation) {
    changes.push({ at, change: "awaitingConfirmation" });
  }
  return changes;
}

/** The changes after `from`, up to and including `to`, in order. Going back in time has none. */
export function changesBetween(
  body: Body,
  from: number,
  to: number,
  options: WoundOptions = DEFAULT_WOUND_OPTIONS,
): Change[] {
  worldTime("to", to);
  // Periodic checks would stop the walk every second round, and change nothing until they are rolled.
  const wounds = body.wounds.map((wound) => ({
    ...wound,
    effects: wound.effects.map((effect) => ({ ...effect, trigger: null })),
  }));
  const quiet = { ...body, wounds };
  const changes: Change[] = [];
  let before = bodyState(quiet, worldTime("from", from), options);
  while (before.nextChange !== null && before.nextChange <= to) {
    const after = bodyState(quiet, before.nextChange, options);
    changes.push(...differences(before, after, before.nextChange));
    before = after;
  }
  return changes;
}
