import { SKILLS } from "../../data/item/skill.ts";
import { blockOf } from "../../documents/snapshot.ts";
import type { Guard } from "../../rules/attack/blow.ts";
import { hasStatus } from "../../rules/fight/statuses.ts";
import { significant } from "../../rules/parts.ts";
import { setting } from "../../settings.ts";
import { actionPenalty, hasActionLeft, type Moment } from "../moment.ts";
import { heldBy, lodgedIn, skillOf } from "../weapons.ts";

/** The slug of the skill that a target defends with: Desvio at range, and otherwise what its equipment picks. */
export function defenceSkill(target: Actor.Implementation, ranged: boolean, moment: Moment): string {
  if (ranged) return SKILLS.dodge;
  const blocks = heldBy(target, moment).some((item) =>
    item.is("weapon") ? item.system.durability.value > 0 && !lodgedIn(item, moment) : blockOf(item.system) > 0,
  );
  return blocks ? SKILLS.armedBlock : SKILLS.unarmedBlock;
}

/** How a target would roll a defence, or null if it can't or never does. */
export function guardOf(target: Actor.Implementation, slug: string, moment: Moment): Guard | null {
  const { state, armour, influences = [] } = target.modelAt(moment);
  const policy = target.system.defence;
  const held = hasStatus(state, "held") || hasStatus(state, "strangled");
  if (policy === "never" || state.cannotAct || held || !hasActionLeft(target, moment)) return null;
  if (influences.some(({ defenceless }) => defenceless)) return null;
  const [shield] = slug === SKILLS.dodge ? [] : armour.toSorted((a, b) => b.block - a.block);
  const bonus = shield
    ? significant({ reason: "named", name: shield.name, slug: shield.slug, amount: shield.block })
    : [];
  const effort = actionPenalty(target, moment);
  // Untrained, a dodge is never better than a block.
  const mayDodge = slug !== SKILLS.dodge && target.skill(SKILLS.dodge);
  return {
    policy,
    ...(mayDodge && { dodge: { skill: skillOf(target, SKILLS.dodge), parts: effort } }),
    skill: skillOf(target, slug),
    parts: [...bonus, ...effort],
    keepBetter: setting("keepBetterDefence"),
    withSize: setting("sizeOnRolledDefence"),
  };
}
