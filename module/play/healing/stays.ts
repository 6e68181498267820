/** Lying down to rest or at a healing centre, and getting up again. The clock plays what comes of it. */
import { findActor } from "../../documents/find.ts";
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { begun, centreLength, currentStay, left, needsRest, type Place, placeOf } from "../../rules/healing/stays.ts";
import { restable, restDue } from "../../rules/healing/stays.ts";
import type { Level } from "../../rules/terms.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { type Moment, roundOf } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { woundsDealt } from "../procedures/facts.ts";
import { patientChanges, patientOf, requireAlive } from "./patient.ts";
import { careRules, careSetting } from "./settings.ts";

function requireBed(actor: Actor.Implementation, place: Place, moment: Moment): void {
  const name = actor.party;
  requireAlive(actor, moment);
  const stay = currentStay(actor.body, moment.at);
  if (stay && (place === "resting" || placeOf(stay) === place))
    throw new Refusal(`care.already.${placeOf(stay)}`, { name });
  if (roundOf(actor)) forbid(moment, "care.noRestInFight", { name });
}

const beginning = (card: string, actor: Actor.Implementation, place: Place, at: number, due: number | null): Change[] =>
  patientChanges(card, actor, begun(patientOf(actor), stableId(card, "stay"), place, at, due));

const ending = (card: string, actor: Actor.Implementation, at: number): Change[] =>
  patientChanges(card, actor, left(patientOf(actor), at));

/** Its outcome is the time of the first Vigor test, or null where there is only Fadiga to rest off. */
export const rest: Procedure<object, { level: Level | null; at: number }, number | null> = {
  kind: "rest",

  prepare(cast, _intent, moment) {
    const actor = required(cast, "actor");
    const { at } = moment;
    requireBed(actor, "resting", moment);
    if (actor.modelAt(moment).state.dying) forbid(moment, "care.diesResting", { name: actor.party });
    if (!needsRest(actor.body, at)) throw new Refusal("care.nothing.rest", { name: actor.party });
    return { level: restable(actor.body, at)[0]?.level ?? null, at };
  },

  rule: ({ level, at }) => restDue(level, at),
  brief: (due) => ({ due }),
  plan: (played) => ({
    changes: beginning(played.id, required(played, "actor"), "resting", played.moment.at, played.outcome),
  }),
};

/** Only a GM can say that the party has reached one. */
export const centre: Procedure<object, { length: number }, null> = {
  kind: "centre",
  gmOnly: true,
  rule: noDice,

  prepare(cast, _intent, moment) {
    const patient = required(cast, "target");
    requireBed(patient, "centre", moment);
    const length = centreLength(patientOf(patient), moment.at, careRules());
    if (length === 0) throw new Refusal("care.nothing.centre", { name: patient.party });
    return { length };
  },

  plan(played) {
    const { id, input, moment } = played;
    return { changes: beginning(id, required(played, "target"), "centre", moment.at, moment.at + input.length) };
  },
};

export const rise: Procedure<object, object, null> = {
  kind: "rise",
  rule: noDice,

  prepare(cast, _intent, { at }) {
    const actor = required(cast, "actor");
    if (!currentStay(actor.body, at)) throw new Refusal("care.notResting", { name: actor.party });
    return {};
  },

  plan: (played) => ({ changes: ending(played.id, required(played, "actor"), played.moment.at) }),
};

/** A new wound, or an action in a combat, ends a stay. */
export function disturbance({ id, plan, moment: { at } }: Ridden): Change[] {
  if (!careSetting("fightingEndsRest")) return [];
  const wounded = [...woundsDealt(plan.changes).keys()].map(findActor);
  const fighting = (plan.actions ?? []).filter((actor) => roundOf(actor));
  return [...new Set([...wounded, ...fighting])].flatMap((actor) =>
    actor?.isUltenor && currentStay(actor.body, at) ? ending(id, actor, at) : [],
  );
}
