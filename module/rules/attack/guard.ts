/** Whether a target can roll a defence, and with what. */
import { type ActionRules, nextActionPenalty } from "../fight/actions.ts";
import { hasStatus } from "../fight/statuses.ts";
import type { Model } from "../model/model.ts";
import { significant } from "../parts.ts";
import { type Skill, UNTRAINED } from "./arms.ts";
import type { Guard } from "./blow.ts";

export const DEFENCE_SKILLS = ["dodge", "armedBlock", "unarmedBlock"] as const;
export type DefenceSkill = (typeof DEFENCE_SKILLS)[number];

/** The world settings that bear on a rolled defence. */
export interface DefenceRules {
  actions: ActionRules;
  keepBetterDefence: boolean;
  sizeOnRolledDefence: boolean;
}

export interface Defender {
  model: Model;
  policy: Guard["policy"] | "never";
  /** The actions that it has spent this round. */
  used: number;
  /** Null for one that it lacks. */
  skills: Record<DefenceSkill, Skill | null>;
}

/** Desvio at range, and otherwise what its equipment picks. `isArmed`: whether it holds a whole weapon that is free. */
export function defenceSkillOf({ armour }: Model, ranged: boolean, isArmed: () => boolean): DefenceSkill {
  if (ranged) return "dodge";
  return armour.some(({ block }) => block > 0) || isArmed() ? "armedBlock" : "unarmedBlock";
}

/** Null for a target that can't roll a defence, or never does. */
export function guardOf(
  { model, policy, used, skills }: Defender,
  skill: DefenceSkill,
  rules: DefenceRules,
): Guard | null {
  const { state, armour, influences = [] } = model;
  const held = hasStatus(state, "held") || hasStatus(state, "strangled");
  if (policy === "never" || state.cannotAct || held || used >= rules.actions.most) return null;
  if (influences.some(({ defenceless }) => defenceless)) return null;
  const [shield] = skill === "dodge" ? [] : armour.toSorted((a, b) => b.block - a.block);
  const bonus = shield
    ? significant({ reason: "named", name: shield.name, slug: shield.slug, amount: shield.block })
    : [];
  const effort = nextActionPenalty(used, rules.actions);
  // Untrained, a dodge is never better than a block.
  const dodge = skill === "dodge" ? null : skills.dodge;
  return {
    policy,
    ...(dodge && { dodge: { skill: dodge, parts: effort } }),
    skill: skills[skill] ?? UNTRAINED,
    parts: [...bonus, ...effort],
    keepBetter: rules.keepBetterDefence,
    withSize: rules.sizeOnRolledDefence,
  };
}
