/** What the conditions add to the commit of any card. */
import { stableId } from "../../../ids.ts";
import { isAreaKind } from "../../../play/areas/procedure.ts";
import { type Card, castOf } from "../../../play/cards/card.ts";
import { post } from "../../../play/cards/post.ts";
import type { Procedure } from "../../../play/cards/procedure.ts";
import { unattended } from "../../../play/clock/unattended.ts";
import type { Change } from "../../../play/commit/changes.ts";
import { addRider, onApplied, type Ridden } from "../../../play/commit/riders.ts";
import { potion } from "../../../play/healing/remedies.ts";
import { die } from "../../../rules/dice/request.ts";
import { strainedBy } from "../rules/bearing.ts";
import { NOT_RED } from "../rules/entry.ts";
import { suffer } from "../rules/hits.ts";
import { shiftPool } from "../rules/pools.ts";
import { treat, unsplinted } from "../rules/remedies.ts";
import { altered, type Sufferer } from "../rules/sufferer.ts";
import { areConditionsOn } from "../settings.ts";
import { requireCommand } from "./control.ts";
import { fieldOf, handsOn, isAttackSpell, purposeOf } from "./deeds.ts";
import { magicEnded } from "./drained.ts";
import { activeOn, altering, changesTo, requireSufferer, suffererOf } from "./state.ts";
import { struckBy } from "./struck.ts";

type AnyActor = Actor.Implementation;

/** House default: the PV that a red die costs. */
const STRAIN = 2;

/** The condition die for the use of a fractured limb. */
export const fractureStrain: Procedure<object, object, number> = {
  kind: "conditionStrain",
  gmOnly: true,
  prepare(cast) {
    requireSufferer(cast, "target");
    return {};
  },
  rule: () => die(6, "condition"),
  plan: ({ id, outcome, ...cast }) => ({
    changes: altering(id, requireSufferer(cast, "target"), (before, at) =>
      shiftPool(before, "pv", outcome < NOT_RED ? -STRAIN : 0, at),
    ),
  }),
};

/** Whether the card rolled for an attack on one target, where aiming or a lost grip doesn't. */
const attacked = (intent: unknown, outcome: unknown): boolean =>
  fieldOf(intent, "arms") !== undefined && !!(fieldOf(outcome, "attack") ?? fieldOf(outcome, "test"));

async function ride(played: Ridden): Promise<Change[]> {
  if (!areConditionsOn()) return [];
  const { id, actor, target, procedure, intent, outcome, plan, moment } = played;
  const at = game.time.worldTime;
  const states = new Map<AnyActor, Sufferer>();
  const stateOf = (one: AnyActor): Sufferer => states.get(one) ?? suffererOf(one, new Set([id]));
  const purpose = purposeOf({ kind: procedure.kind, intent });

  if (actor?.isUltenor && plan.actions?.includes(actor)) {
    if (purpose !== "breakFree") requireCommand(actor, game.messages.get(id)?.author ?? null, moment);
    if (purpose === "attack" || purpose === "move") states.set(actor, unsplinted(stateOf(actor), at));
  }
  const laid = isAreaKind(procedure.kind);
  const struck = attacked(intent, outcome) || (laid && purpose === "attack");
  if (actor?.isUltenor && (struck || ((target ?? laid) && isAttackSpell(actor, intent)))) {
    // Its next attack needs the die again.
    states.set(
      actor,
      altered(stateOf(actor), ({ pickedAt }) => pickedAt === moment.at, { pickedAt: null }),
    );
  }
  if (target && procedure.kind === potion.kind) states.set(target, treat(stateOf(target), "potion", at, 0));
  for (const { actor: victim, hit } of struckBy(played)) {
    states.set(victim, await unattended(suffer(stateOf(victim), hit, at)));
  }
  return [...states].flatMap(([one, after]) => changesTo(id, one, after));
}

async function rollStrain(card: Card): Promise<void> {
  const { id, procedure, intent, step } = card;
  const { actor } = castOf(card);
  if (!actor?.isUltenor || !step.done) return;
  const hands = attacked(intent, step.value) ? handsOn(actor, actor.items.get(String(fieldOf(intent, "weapon")))) : [];
  const uses = purposeOf({ kind: procedure.kind, intent }) === "move" ? (["walk"] as const) : hands;
  const own = stableId(id, "fractureStrain");
  if (!strainedBy(activeOn(actor), uses) || game.messages.has(own)) return;
  await post(fractureStrain, { target: actor }, {}, { id: own, unattended: true });
}

export function joinCommits(): void {
  addRider(ride);
  addRider(magicEnded);
  onApplied(rollStrain);
}
