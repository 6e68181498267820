/** What lies ahead of a body: its timers, its checks, and the next moment at which anything changes. */
import type { ActiveCheck, Body, Timer } from "./body-state.ts";
import { isIntermittent, isWound, lastBout, runsOutAt, stoppedAt, type Course, type Running } from "./course.ts";
import type { Threat } from "./death.ts";
import type { Effect } from "./facts.ts";
import { CHECK_INTERVAL, orNull } from "./time.ts";

/** When a periodic check last fell due; its start, before the first. */
export const lastDue = ({ start }: Effect, now: number): number =>
  start + Math.floor((now - start) / CHECK_INTERVAL) * CHECK_INTERVAL;

export function checksOf(running: readonly Running[]): ActiveCheck[] {
  return running.flatMap(({ fact, index, effect: { kind, trigger, subject, amount, difficulty, side } }) => {
    if (kind !== "check" || !trigger || !isWound(fact)) return [];
    const stat = subject === "vigor" ? subject : "fibra";
    return { wound: fact.id, effect: index, trigger, stat, needed: difficulty ? null : amount, difficulty, side };
  });
}

export function timersOf(running: Running[], courses: Course[], threats: Threat[], now: number): Timer[] {
  const timers: Timer[] = [];
  for (const { fact, index, effect } of running) {
    const { kind, subject, trigger } = effect;
    let end = runsOutAt(effect, now);
    if (trigger === "periodic") end = lastDue(effect, now) + CHECK_INTERVAL;
    if (kind === "ongoing") {
      end = courses.find(({ wound }) => wound === fact)?.stages.find(({ at }) => at > now)?.at ?? end;
    }
    if (end !== null) timers.push({ fact: fact.id, effect: index, kind, subject, end });
  }
  const fatal = threats.find(({ accumulated, at }) => accumulated && at > now);
  if (fatal) timers.push({ fact: fatal.wound.id, effect: null, kind: "countdown", subject: "morte", end: fatal.at });
  return timers.sort((a, b) => a.end - b.end);
}

export function nextChangeOf(body: Body, running: Running[], courses: Course[], timers: Timer[], now: number) {
  let next = timers[0]?.end ?? Infinity;
  const consider = (time: number | null): void => {
    if (time !== null && time > now && time < next) next = time;
  };
  for (const { effect } of running) consider(runsOutAt(effect, now));
  for (const { stages } of courses) for (const { at } of stages) consider(at);
  // Later doses and the knitting of a bone lie ahead, and so may any fact or stamp once the clock is turned back.
  for (const fact of [...body.wounds, ...body.conditions]) {
    consider(fact.at);
    const wound = isWound(fact) ? fact : null;
    if (wound) [wound.healedAt, wound.stabilisedAt, wound.revivedAt].forEach(consider);
    for (const { at } of wound?.shifts ?? []) consider(at);
    for (const effect of fact.effects) {
      consider(effect.endedAt);
      const begins =
        effect.start <= now && isIntermittent(effect) ? lastBout(effect, now) + (effect.every ?? 0) : effect.start;
      if (begins > now && begins < stoppedAt(effect, wound, now)) consider(begins);
    }
  }
  return orNull(next);
}
