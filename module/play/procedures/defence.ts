/** Reads a target as the rules of defence take it. */
import { SKILLS } from "../../data/item/skill.ts";
import type { Guard } from "../../rules/attack/blow.ts";
import { DEFENCE_SKILLS, type Defender, defenceSkillOf, guardOf } from "../../rules/attack/guard.ts";
import { byKey } from "../../rules/by-key.ts";
import { defenceRules } from "../../settings.ts";
import { actionsUsed, type Moment } from "../moment.ts";
import { heldBy, lodgedIn, skillOf } from "../weapons.ts";

const defenceSkillsOf = (actor: Actor.Implementation, model: Defender["model"]): Defender["skills"] =>
  byKey(DEFENCE_SKILLS, (name) => (actor.skill(SKILLS[name]) ? skillOf(actor, SKILLS[name], model) : null));

/** The slug of the skill that a target defends with, and how it would roll that, if it would. */
export function defenceOf(
  target: Actor.Implementation,
  ranged: boolean,
  moment: Moment,
): { slug: string; guard: Guard | null } {
  const model = target.modelAt(moment);
  const skill = defenceSkillOf(model, ranged, () =>
    heldBy(target, moment).some(
      (item) => item.is("weapon") && item.system.durability.value > 0 && !lodgedIn(item, moment),
    ),
  );
  const [policy, used, skills] = [target.system.defence, actionsUsed(target, moment), defenceSkillsOf(target, model)];
  return { slug: SKILLS[skill], guard: guardOf({ model, policy, used, skills }, skill, defenceRules()) };
}
