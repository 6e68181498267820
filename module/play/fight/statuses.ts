/** A fight's statuses are facts on the same clock as wounds. */
import { bodyOf } from "../../documents/snapshot.ts";
import { stableId } from "../../ids.ts";
import { hasStatus as stateHas } from "../../rules/fight/statuses.ts";
import { manualCondition } from "../../rules/wounds/conditions.ts";
import { type Running, runningEffects } from "../../rules/wounds/course.ts";
import type { Effect, Status } from "../../rules/wounds/facts.ts";
import { endStatus } from "../../rules/wounds/stamps.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { createConditions, stamp } from "../procedures/facts.ts";

type When = Pick<Moment, "at" | "unseen">;

/** Without a moment, as of now. */
export const hasStatus = (actor: Actor.Implementation, status: Status, moment?: When): boolean =>
  stateHas((moment ? actor.modelAt(moment) : actor.model).state, status);

/** The effects that give an actor a status, each with its fact. */
export const runningStatus = (actor: Actor.Implementation, status: Status, { at, unseen }: When): Running[] =>
  runningEffects(bodyOf(actor, unseen), at).filter(
    ({ effect }) => effect.kind === "condition" && effect.subject === status,
  );

interface Beginning extends Partial<Pick<Effect, "items" | "amount">> {
  /** How many rounds it lasts after this one; null, until something ends it. */
  rounds: number | null;
  name?: string;
}

/** A card gives an actor each status once at most. */
export function beginStatus(
  { id, moment: { at } }: { id: string; moment: Pick<Moment, "at"> },
  actor: Actor.Implementation,
  status: Status,
  { rounds, name, ...carried }: Beginning,
): Change[] {
  const fact = manualCondition({ status, at, name, end: rounds === null ? null : endAfter(at, rounds) });
  const effects = fact.effects.map((effect, index) => (index === 0 ? { ...effect, ...carried } : effect));
  return createConditions(id, actor, [{ ...fact, effects }], stableId(id, status));
}

/** No changes, if the actor doesn't have it. */
export const stopStatus = (actor: Actor.Implementation, status: Status, { at, unseen }: When): Change[] =>
  stamp(actor, endStatus(bodyOf(actor, unseen), status, at));
