/** Derives a body's state from its facts and the clock. The cost follows the facts, never the time that has passed. */
import { byKey } from "../by-key.ts";
import type { Level } from "../terms.ts";
import { CANNOT_ACT, DEFAULT_SENSE_PENALTIES, DEFAULT_WOUND_OPTIONS } from "./body-state.ts";
import type { Body, BodyState, CannotAct, WoundOptions, WoundState } from "./body-state.ts";
import { coursesOf, isOpen, runningEffects, runsOutAt, type Course, type Running } from "./course.ts";
import { fate, threatsOf } from "./death.ts";
import { CHECK_TRIGGERS, STATUSES, type Effect, type Status } from "./facts.ts";
import { facultiesOf, paralysesBody } from "./faculties.ts";
import { FATAL_TOTAL, lastingLevel, severity } from "./levels.ts";
import { penaltiesOf } from "./penalties.ts";
import { checksOf, nextChangeOf, timersOf } from "./schedule.ts";
import { orNull, seen, worldTime } from "./time.ts";

const HELPLESS: readonly CannotAct[] = ["dead", "incapacitated", "coma", "unconscious", "knockedOut", "paralysed"];

function statusOf({ kind, subject, lasts }: Effect): Status | undefined {
  // A poison or a disease has a status of its own.
  if (kind === "ongoing") return lasts === "untilCured" ? undefined : kind;
  return kind === "condition" || kind === "injury" ? STATUSES.find((status) => status === subject) : undefined;
}

/** When each status that the facts give will end: the latest of its causes. */
function statusEnds(running: Running[], courses: Course[], now: number): Map<Status, number> {
  const ends = new Map<Status, number>();
  const add = (status: Status, end = Infinity) => ends.set(status, Math.max(end, ends.get(status) ?? end));
  for (const { effect } of running) {
    const status = statusOf(effect);
    if (status) add(status, runsOutAt(effect, now) ?? Infinity);
  }
  for (const { stages, current } of courses) {
    if (severity(current.level) < severity("incapacitado")) continue;
    add("incapacitated", stages.find(({ at, level }) => at > now && level === "none")?.at);
  }
  return ends;
}

function woundState(course: Course, dead: boolean, now: number): WoundState {
  const { wound, current } = course;
  // Ongoing damage that has run its course stays one level short until the GM confirms the death.
  const withheld = current.level === "morte" && wound.level !== "morte" && !dead;
  const stabilised = seen(wound.stabilisedAt, now) < Infinity;
  return { level: withheld ? "incapacitado" : current.level, open: isOpen(course, now), stabilised };
}

function namedLevel(statuses: Map<Status, number>, lasting: number, running: Running[]): Level {
  if (statuses.has("dead")) return "morte";
  if (statuses.has("incapacitated")) return "incapacitado";
  const stunned = statuses.has("stunned") || running.some(({ effect }) => effect.kind === "stun");
  return lastingLevel(lasting)?.level ?? (stunned ? "atordoado" : statuses.has("dazed") ? "tonto" : "none");
}

export function bodyState(body: Body, now: number, options: WoundOptions = DEFAULT_WOUND_OPTIONS): BodyState {
  worldTime("now", now);
  const running = runningEffects(body, now);
  const courses = coursesOf(body.wounds, now);
  const threats = threatsOf(courses, now);
  const burden = penaltiesOf(body, courses, running, options);
  const can = { ...facultiesOf(running), ...(body.eyeless && { see: true }) };
  const statuses = statusEnds(running, courses, now);
  const outcome = fate(threats, body.deathNeedsConfirmation, now);
  const dead = outcome.dead || statuses.has("dead");
  const dying = dead ? null : outcome.dying;
  const prone = statuses.has("prone");

  if (burden.lasting <= FATAL_TOTAL || burden.zeroed.length > 0 || dying?.awaitingConfirmation) {
    statuses.set("incapacitated", Infinity);
  }
  // Foundry takes a token's vision away by this status.
  if (body.eyeless) statuses.delete("blind");
  if (!can.see && !statuses.has("blind")) statuses.set("blind", Infinity);
  if (!can.hear && !statuses.has("deaf")) statuses.set("deaf", Infinity);
  if (dying) statuses.set("dying", dying.at);
  if (dead) {
    statuses.clear();
    statuses.set("dead", Infinity);
  }

  const cannotAct =
    CANNOT_ACT.find((reason) => {
      if (reason === "collapsed") return burden.fadiga >= options.fadigaCollapse;
      if (reason === "paralysed") return running.some(({ effect }) => paralysesBody(effect));
      if (reason === "disabled") return running.some(({ effect }) => effect.subject === "act");
      return statuses.has(reason);
    }) ?? null;
  const { blindPenalty, deafPenalty } = { ...DEFAULT_SENSE_PENALTIES, ...options };
  const checks = dead ? [] : checksOf(running);
  const timers = dead ? [] : timersOf(running, courses, threats, now);

  return {
    level: namedLevel(statuses, burden.lasting, running),
    ...burden,
    conditions: STATUSES.flatMap((status) => {
      const end = statuses.get(status);
      return end === undefined ? [] : { status, end: orNull(end) };
    }),
    cannotAct,
    helpless: cannotAct !== null && HELPLESS.includes(cannotAct),
    prone,
    dead,
    dying,
    can,
    lostSenses: { sight: can.see ? 0 : 0 - blindPenalty, hearing: can.hear ? 0 : 0 - deafPenalty },
    dropped: [...new Set(running.flatMap(({ effect }) => (effect.kind === "drop" ? effect.items : [])))],
    checks: byKey(CHECK_TRIGGERS, (trigger) => checks.filter((check) => check.trigger === trigger)),
    wounds: Object.fromEntries(courses.map((course) => [course.wound.id, woundState(course, dead, now)])),
    timers,
    nextChange: nextChangeOf(body, running, courses, timers, now),
  };
}
