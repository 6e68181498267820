/** The checks that wounds call for, and what their results lead to. The caller rolls them. */
import { reject } from "../arguments.ts";
import type { ActiveCheck, Body } from "./body-state.ts";
import { failedToStand, faintFromPain } from "./conditions.ts";
import { bodyState } from "./derive.ts";
import type { NewCondition } from "./facts.ts";
import { lastDue } from "./schedule.ts";
import { changeEffect, endStatus, type Stamps } from "./stamps.ts";
import { worldTime } from "./time.ts";

export interface DueCheck extends ActiveCheck {
  /** The same on every client, and after every reload. */
  id: string;
  due: number;
}

/** The latest due check of each periodic effect. One that was rolled stays rolled, even if the clock goes back. */
export function dueChecks(body: Body, now: number): DueCheck[] {
  return bodyState(body, now).checks.periodic.flatMap((check) => {
    const effect = body.wounds.find(({ id }) => id === check.wound)?.effects[check.effect];
    if (!effect) return [];
    const due = lastDue(effect, now);
    return due > (effect.checkedAt ?? effect.start)
      ? { ...check, id: `${check.wound}-${check.effect}-${due}`, due }
      : [];
  });
}

export interface CheckOutcome {
  stamps: Stamps;
  created: NewCondition[];
}

/** A failure to hold or to walk only loses the attempt, so it stores nothing. */
export function checkOutcome(body: Body, check: ActiveCheck | DueCheck, passed: boolean, at: number): CheckOutcome {
  worldTime("at", at);
  const wound = body.wounds.find(({ id }) => id === check.wound);
  const effect = wound?.effects[check.effect];
  if (!wound || effect?.kind !== "check") return reject("check.wound", "a wound that calls for the check", check.wound);
  if (check.trigger !== "periodic") {
    const created = check.trigger === "standing" && !passed ? [failedToStand(wound.id, at)] : [];
    return { stamps: { wounds: [], conditions: [] }, created };
  }
  const checkedAt = "due" in check ? check.due : lastDue(effect, at);
  const wounds = [{ id: wound.id, changes: changeEffect(wound, check.effect, { checkedAt }) }];
  const results = body.conditions.filter((condition) => condition.wound === wound.id);
  const waking = endStatus({ wounds: [wound], conditions: results }, "unconscious", at).conditions;
  if (passed) return { stamps: { wounds, conditions: waking }, created: [] };
  return { stamps: { wounds, conditions: [] }, created: waking.length > 0 ? [] : [faintFromPain(wound.id, at)] };
}
