/** What a model does about its wounds, or another's. Each takes an action. */
import { SKILLS } from "../../data/item/skill.ts";
import { handsFor } from "../../documents/snapshot.ts";
import { Refusal } from "../../refusal.ts";
import { isFestering } from "../../rules/hazards/exposure.ts";
import { isSuffocating } from "../../rules/holds/course.ts";
import type { Label } from "../../rules/parts.ts";
import type { Side } from "../../rules/terms.ts";
import type { WoundFact } from "../../rules/wounds/facts.ts";
import { extract, type Extracted, lodgedIndex } from "../../rules/wounds/inflict.ts";
import * as stamps from "../../rules/wounds/stamps.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { requireAtHand } from "../healing/reach.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { checkChanges, DEED, type Deed, gripTest, succeeded, testFor } from "./checks.ts";
import { createWounds, stamp } from "./facts.ts";
import { trainedSkill } from "./skill-or-stat.ts";
import { difficultyParts, rollerOf } from "./test.ts";

/** House default: one action of Primeiros Socorros at Muito Difícil. With no healer, the GM just rules it so. */
export const stabilise: Deed = {
  ...DEED,
  kind: "stabilise",

  prepare(cast, _intent, moment) {
    const patient = required(cast, "target");
    const { dead, dying } = patient.modelAt(moment).state;
    const name = patient.party;
    const ailing = patient.body.wounds.some((wound) => isFestering(wound, moment.at));
    if (dead) throw new Refusal("cannotAct.dead", { name });
    if (!stamps.needsStabilising(patient.body, moment.at)) {
      if (isSuffocating(patient.body, moment.at)) throw new Refusal("holds.choking", { name });
      throw new Refusal(dying ? (ailing ? "care.cureFirst" : "magicOnly") : "notDying", { name });
    }
    if (!cast.actor) return { test: null };
    const effort = requireAction(cast.actor, moment);
    const roller = rollerOf(cast.actor, trainedSkill(cast.actor, SKILLS.firstAid, moment), moment, effort);
    requireAtHand(cast.actor, patient, moment);
    return { test: { roller, difficulty: difficultyParts("muitoDificil") } };
  },

  plan(played) {
    const patient = required(played, "target");
    const changes = succeeded(played.outcome) ? stamp(patient, stamps.stabilise(patient.body, played.moment.at)) : [];
    return { actions: [played.actor], changes };
  },
};

export const stand: Deed = {
  ...DEED,
  kind: "stand",

  prepare(cast, _intent, moment) {
    const actor = required(cast, "actor");
    const model = actor.modelAt(moment);
    requireAction(actor, moment, { fleeing: true });
    if (!model.state.prone) throw new Refusal("notProne", { name: actor.party });
    if (!model.state.can.stand) forbid(moment, "cannotStand", { name: actor.party });
    return { test: testFor(model, model.state.checks.standing[0]) };
  },

  plan(played) {
    const { moment, outcome } = played;
    const actor = required(played, "actor");
    if (succeeded(outcome)) return { actions: [actor], changes: stamp(actor, stamps.standUp(actor.body, moment.at)) };
    const [check] = actor.modelAt(moment).state.checks.standing;
    return { actions: [actor], changes: check ? checkChanges(played, check) : [] };
  },
};

export const pickUp: Deed<{ item: string; label: Label }> = {
  ...DEED,
  kind: "pickUp",

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const model = actor.modelAt(moment);
    const item = actor.items.get(intent.item);
    requireAction(actor, moment);
    if (!item || !model.state.dropped.includes(intent.item)) throw new Refusal("notDropped", { item: intent.label });
    const { hold } = model.state.can;
    if (!hold.left && !hold.right) forbid(moment, "noHands", { name: actor.party });
    return { test: gripTest(model, handsFor(item, actor.system.primaryHand)) };
  },

  plan(played) {
    const { intent, moment, outcome } = played;
    const actor = required(played, "actor");
    const changes = succeeded(outcome) ? stamp(actor, stamps.pickUp(actor.body, intent.item, moment.at)) : [];
    return { actions: [actor], changes };
  },
};

export interface Extraction {
  wound: WoundFact;
  at: number;
  primaryHand: Side;
}

/** The wounded model, the weapon's owner or the GM pulls a lodged weapon out. */
export const pullOut: Procedure<{ wound: string }, Extraction, Extracted> = {
  kind: "pullOut",

  prepare(cast, intent, moment) {
    const target = required(cast, "target");
    const wound = target.body.wounds.find(({ id }) => id === intent.wound);
    const lodged = wound?.effects[lodgedIndex(wound, moment.at)];
    if (!wound || !lodged) throw new Refusal("notLodged");
    const { actor } = cast;
    if (actor) {
      const theirs = actor.uuid === target.uuid || actor.items.some(({ uuid }) => lodged.items.includes(uuid));
      if (!theirs) throw new Refusal("notOwner", { name: target.party });
      requireAction(actor, moment);
    }
    return { wound: { ...wound, effects: [lodged] }, at: moment.at, primaryHand: target.system.primaryHand };
  },

  rule: ({ wound, at, primaryHand }) => extract(wound, at, primaryHand),
  wounds: ({ wounds }) => wounds.length > 0,

  plan(played) {
    const { intent, moment, outcome } = played;
    const target = required(played, "target");
    // The card keeps only the effect that holds the weapon, so the stamp is made on the whole wound.
    const wound = target.body.wounds.find(({ id }) => id === intent.wound);
    const index = wound ? lodgedIndex(wound, moment.at) : -1;
    if (!wound || index < 0) throw new Refusal("notLodged");
    const freed = stamp(target, { wounds: [{ id: wound.id, changes: stamps.endEffect(wound, index, moment.at) }] });
    return { actions: [played.actor], changes: [...freed, ...createWounds(played, target, outcome.wounds)] };
  },
};
