/** The manoeuvres that are one blow with a twist. */
import { Refusal } from "../../refusal.ts";
import { blowParts, BRUTAL_FADIGA } from "../../rules/fight/blows.ts";
import { subdue as subdueRule, type SubdueResult } from "../../rules/fight/subdue.ts";
import { type Location, LOCATIONS } from "../../rules/terms.ts";
import type { Status } from "../../rules/wounds/facts.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { forbid } from "../overrule.ts";
import { type AttackInput, blowProcedure } from "../procedures/attack.ts";
import type { BlowContext } from "../procedures/modifiers.ts";
import { typedChoice } from "../procedures/typed.ts";
import type { AttackIntent } from "../procedures/wielding.ts";
import { shiftCorrupcao, shiftFadiga } from "../resources/pools.ts";
import { isOtherHandFree } from "./hands.ts";
import { beginStatus, hasStatus } from "./statuses.ts";

export function requireMelee({ intent }: BlowContext): void {
  if (intent.mode !== "melee") throw new Refusal("blow.meleeOnly");
}

export const fromBehind = blowProcedure({
  kind: "fromBehind",
  check({ target, intent, moment }) {
    if (!intent.situation.rear) forbid(moment, "blow.notBehind", { name: target.party });
  },
});

export const twoHanded = blowProcedure({
  kind: "twoHanded",
  check(context) {
    const { actor, weapon, moment } = context;
    requireMelee(context);
    if (!weapon?.system.versatile || weapon.system.hands !== 1)
      forbid(moment, "blow.notVersatile", { name: actor.party });
    else if (!isOtherHandFree(actor, weapon, moment)) forbid(moment, "blow.handBusy", { name: actor.party });
  },
  extra: () => blowParts("twoHanded"),
});

export const calledBlow = blowProcedure<{ location: Location }>({
  kind: "calledBlow",
  check: requireMelee,
  extra: () => blowParts("calledBlow"),
  location: ({ intent }) => typedChoice("location", intent.location, LOCATIONS),
});

/** Held, fallen or, in our reading of distracted, surprised or stunned. */
const EXPOSED: readonly Status[] = ["held", "strangled", "prone", "surprised", "dazed", "stunned"];

export const brutalise = blowProcedure({
  kind: "brutalise",
  actions: 2,
  passiveOnly: true,
  check(context) {
    const { target, intent, moment } = context;
    requireMelee(context);
    const exposed =
      target.modelAt(moment).state.helpless || EXPOSED.some((status) => hasStatus(target, status, moment));
    if (!exposed && !intent.situation.rear) forbid(moment, "blow.notExposed", { name: target.party });
  },
  extra: () => blowParts("brutalise"),
  changes: ({ actor }) => (actor ? shiftFadiga(actor, BRUTAL_FADIGA) : []),
});

/** The point of Corrupção that a GM may give for the Brutalizar whose card is `request`. */
export const corruption: Procedure<{ request: string }, object, null> = {
  kind: "corruption",
  gmOnly: true,
  rule: noDice,
  prepare(cast) {
    required(cast, "target");
    return {};
  },
  plan: (played) => ({ changes: shiftCorrupcao(required(played, "target"), 1) }),
};

const flat = blowProcedure({ kind: "subdue", check: requireMelee });

export const subdue: Procedure<AttackIntent, AttackInput, SubdueResult> = {
  ...flat,
  rule: subdueRule,
  brief: (outcome) => ({ ...flat.brief?.(outcome), subdued: outcome.subdued }),
  wounds: ({ subdued }) => subdued !== null,
  async plan(played) {
    const { subdued } = played.outcome;
    const plan = await flat.plan?.(played);
    const stun = subdued
      ? beginStatus(played, required(played, "target"), subdued.status, { rounds: subdued.rounds })
      : [];
    return { ...plan, changes: [...(plan?.changes ?? []), ...stun] };
  },
};
