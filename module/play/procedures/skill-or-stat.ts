import type { Stat } from "../../rules/model/figures.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { type Subject, subjectOf } from "./test.ts";

/** A skill, by its slug, for an actor that has it, and otherwise the bare stat. */
export function skillOrStat(actor: Actor.Implementation, slug: string | null, stat: Stat): Subject {
  const skill = slug === null ? undefined : actor.skill(slug);
  return skill ? subjectOf(skill) : { stat };
}

/** A skill that can't be tried untrained. Where a GM overrules that, Intelecto is rolled with no rank. */
export function trainedSkill(actor: Actor.Implementation, slug: string, moment: Moment): Subject {
  if (!actor.skill(slug)) forbid(moment, "missingSkill", { name: actor.party, skill: { name: slug, slug } });
  return skillOrStat(actor, slug, "intelecto");
}
