/** An action against a condition: one's own, or that of a model in contact. */
import { SKILLS } from "../../../data/item/skill.ts";
import { combatOf } from "../../../documents/combat.ts";
import type { Procedure } from "../../../play/cards/procedure.ts";
import { potionsOf } from "../../../play/healing/remedies.ts";
import { type Moment, requireAction } from "../../../play/moment.ts";
import { forbid } from "../../../play/overrule.ts";
import { type Attempt, DEED, succeeded } from "../../../play/procedures/checks.ts";
import { trainedSkill } from "../../../play/procedures/skill-or-stat.ts";
import { difficultyParts, rollerOf } from "../../../play/procedures/test.ts";
import { typedChoice } from "../../../play/procedures/typed.ts";
import { shift } from "../../../play/resources/pools.ts";
import { skillOf } from "../../../play/weapons.ts";
import { Refusal } from "../../../refusal.ts";
import type { TestResult } from "../../../rules/dice/test.ts";
import { REMEDIES, type Remedy, REMEDY_IDS, type RemedyId, suitedBy, treat } from "../rules/remedies.ts";
import { altering, requireSufferer, suffererOf } from "./state.ts";

type AnyActor = Actor.Implementation;

export interface RemedyIntent {
  remedy: RemedyId;
  /** Whether the table had the two bases apart. */
  apart: boolean;
}

const ANTIDOTE = "cond-antidote";

export const healerRank = (actor: AnyActor): number => skillOf(actor, SKILLS.firstAid).rank;

function flaskFor(actor: AnyActor, { supply }: Remedy): Item.OfType<"gear"> | undefined {
  if (supply === "potion") return potionsOf(actor)[0];
  return supply && actor.itemsOf("gear").find(({ system }) => system.slug === ANTIDOTE && system.quantity > 0);
}

function attemptAt(actor: AnyActor, { test }: Remedy, moment: Moment): Attempt {
  const effort = requireAction(actor, moment);
  if (!test) return { test: null };
  const [stat, difficulty] = test;
  const subject = stat === "firstAid" ? trainedSkill(actor, SKILLS.firstAid, moment) : { stat };
  return { test: { roller: rollerOf(actor, subject, moment, effort), difficulty: difficultyParts(difficulty) } };
}

export const remedy: Procedure<RemedyIntent, Attempt, TestResult | null> = {
  ...DEED,
  kind: "conditionRemedy",

  prepare(cast, intent, moment) {
    const [actor, patient] = [requireSufferer(cast, "actor"), requireSufferer(cast, "target")];
    const id = typedChoice("remedy", intent.remedy, REMEDY_IDS);
    const [rule, name, own] = [REMEDIES[id], patient.party, actor.uuid === patient.uuid];
    const suited = suitedBy(suffererOf(patient, moment.unseen), id, moment.at, healerRank(actor));
    if (suited.length === 0 || (rule.own && !own)) throw new Refusal("cond.nothingToTreat", { name });
    if (rule.supply && !flaskFor(actor, rule)) forbid(moment, `cond.lacks.${rule.supply}`, { name: actor.party });
    if (rule.calm && combatOf(patient)) forbid(moment, "cond.inFight", { name });
    if (intent.apart && !own) forbid(moment, "cond.apart", { name });
    return attemptAt(actor, rule, moment);
  },

  plan(played) {
    const { id, intent, outcome } = played;
    const [actor, patient] = [requireSufferer(played, "actor"), requireSufferer(played, "target")];
    const flask = flaskFor(actor, REMEDIES[intent.remedy]);
    const cure = succeeded(outcome)
      ? altering(id, patient, (before, at) => treat(before, intent.remedy, at, healerRank(actor)))
      : [];
    return {
      actions: [actor],
      changes: [...cure, ...(flask ? shift(flask.uuid, "system.quantity", -1, Infinity) : [])],
    };
  },
};
