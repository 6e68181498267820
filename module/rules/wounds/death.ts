/** Death is derived: from every timer that the wounds ever started, and from when each was stopped. */
import type { Dying } from "./body-state.ts";
import { closedAt, stoppedAt, type Course } from "./course.ts";
import type { Effect, WoundFact } from "./facts.ts";
import { FATAL_TOTAL } from "./levels.ts";
import { endAfter, seen } from "./time.ts";

export interface Threat {
  wound: WoundFact;
  /** Whether it is the timer at −10, which no effect stores. */
  accumulated: boolean;
  at: number;
  /** When it was called off; Infinity if it has not been. */
  stop: number;
  stabilisable: boolean;
}

const isDeathCountdown = ({ kind, subject }: Effect): boolean => kind === "countdown" && subject === "morte";

function ownThreats({ wound, stages }: Course, now: number): Threat[] {
  const threat = (at: number, effect: Effect | undefined, healed = Infinity): Threat => ({
    wound,
    accumulated: false,
    at,
    stop: Math.min(healed, effect ? stoppedAt(effect, wound, now) : closedAt(wound, now)),
    stabilisable: effect?.lasts === "untilStabilised",
  });
  const threats = wound.effects.filter(isDeathCountdown).map((effect) => threat(effect.end ?? Infinity, effect));
  const cause = wound.level === "morte" ? undefined : wound.effects.findLast(({ kind }) => kind === "ongoing");
  const fatal = stages.flatMap(({ at, level }, index) =>
    level === "morte" ? threat(at, cause, stages[index + 1]?.at) : [],
  );
  return [...threats, ...fatal];
}

/** A wound that comes or worsens at a total of −10 starts a timer, which a better total calls off. */
function accumulatedThreats(courses: readonly Course[], now: number): Threat[] {
  const counting = new Set(
    courses.filter(({ wound }) => wound.effects.some(isDeathCountdown)).map((c) => c.wound.blow),
  );
  const steps = courses
    .flatMap(({ wound, stages }) =>
      stages.map(({ at, level, penalty, gentle }, i) => ({
        wound,
        at,
        level,
        gentle,
        change: penalty - (stages[i - 1]?.penalty ?? 0),
      })),
    )
    .sort((a, b) => a.at - b.at);
  const threats: Threat[] = [];
  const live = new Map<WoundFact, Threat>();
  let total = 0;
  let first = 0;
  steps.forEach((step, index) => {
    total += step.change;
    // The steps of one instant count together, so that the order in which facts are stored never matters.
    if (steps[index + 1]?.at === step.at) return;
    const together = steps.slice(first, (first = index + 1));
    if (total > FATAL_TOTAL) {
      for (const threat of live.values()) threat.stop = Math.min(threat.stop, step.at);
      live.clear();
      return;
    }
    for (const { wound, level, gentle } of together) {
      if (level === "none" || gentle || live.has(wound) || counting.has(wound.blow)) continue;
      const stop = Math.min(seen(wound.stabilisedAt, now), closedAt(wound, now));
      const threat = { wound, accumulated: true, at: endAfter(step.at, 1), stop, stabilisable: true };
      live.set(wound, threat);
      threats.push(threat);
    }
  });
  return threats;
}

/** The timers that struck or will strike, soonest first. A stamp made at the very time of death comes too late. */
export function threatsOf(courses: readonly Course[], now: number): Threat[] {
  const mortal = courses.filter(({ wound }) => seen(wound.revivedAt, now) === Infinity);
  return [...mortal.flatMap((course) => ownThreats(course, now)), ...accumulatedThreats(mortal, now)]
    .filter(({ at, stop }) => at <= stop && at < Infinity)
    .sort((a, b) => a.at - b.at);
}

/** While a death waits for the GM it has not happened, so help that comes late still saves. */
export function fate(
  threats: Threat[],
  needsConfirmation: boolean,
  now: number,
): { dead: boolean; dying: Dying | null } {
  if (!needsConfirmation && threats.some(({ at }) => at <= now)) return { dead: true, dying: null };
  const pending = threats.filter(({ stop }) => stop > now);
  const at = pending[0]?.at;
  if (at === undefined) return { dead: false, dying: null };
  const stabilisable = pending.every((threat) => threat.stabilisable);
  return { dead: false, dying: { at, stabilisable, awaitingConfirmation: at <= now } };
}
