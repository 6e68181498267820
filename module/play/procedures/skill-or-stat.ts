import type { Stat } from "../../rules/model/figures.ts";
import { type Subject, subjectOf } from "./test.ts";

/** A skill, by its slug, for an actor that has it, and otherwise the bare stat. */
export function skillOrStat(actor: Actor.Implementation, slug: string | null, stat: Stat): Subject {
  const skill = slug === null ? undefined : actor.skill(slug);
  return skill ? subjectOf(skill) : { stat };
}
