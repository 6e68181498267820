import { Refusal } from "../../refusal.ts";
import { type Difficulty, type Roller, test as testRule, type Test, type TestResult } from "../../rules/dice/test.ts";
import { drawsOnHelp } from "../../rules/fight/statuses.ts";
import { modifiersOf, rollModifiers, type Stat, testRating, woundPenalties } from "../../rules/model/figures.ts";
import type { Model } from "../../rules/model/model.ts";
import type { Label, Part } from "../../rules/parts.ts";
import { ATTRIBUTES, SECONDARIES } from "../../rules/terms.ts";
import type { Party } from "../../secrets.ts";
import { difficulties } from "../../settings.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { skillOf } from "../weapons.ts";
import { typedChoice, typedModifier, typedNumber } from "./typed.ts";

export const STATS = [...ATTRIBUTES, ...SECONDARIES];

/** What is tested: a stat, or a skill, which whoever lacks it rolls with `stat` and no rank. */
export interface Subject {
  stat: Stat;
  /** `id` is the skill's slug. */
  skill?: { id: string; label: Label };
}

export const subjectOf = ({ system, label }: Item.OfType<"skill">): Subject => ({
  stat: system.attribute,
  skill: { id: system.slug, label },
});

export interface TestIntent {
  subject: Subject;
  /** An ND, a number, or null for an open roll. */
  difficulty: Difficulty | number | null;
  bonus: number;
  /** Whether looks matter, so that scars count. */
  looks?: boolean;
  /** What the target rolls against it, in a contested roll. */
  opposed?: Subject;
  /** The id of the GM's request that it answers. */
  request?: string;
}

/** Its `parts` are only what the skill adds. */
function rolled(actor: Actor.Implementation, { stat, skill }: Subject, model: Model): Roller & { stat: Stat } {
  if (!skill || !actor.skill(skill.id)) return { stat: typedChoice("stat", stat, STATS), rank: 0, parts: [] };
  const { attribute, rank, bonus = [] } = skillOf(actor, skill.id, model);
  return { stat: attribute, rank, parts: bonus };
}

export function difficultyParts(difficulty: Difficulty | number): Part[] {
  if (typeof difficulty === "number") return [{ reason: "difficulty", amount: typedNumber(difficulty) }];
  const named = difficulties();
  return [{ reason: typedChoice("difficulty", difficulty, Object.keys(named)), amount: named[difficulty] }];
}

/** One side of a test. A body that can do nothing else still tests its secondary attributes. */
export function rollerOf(actor: Actor.Implementation, subject: Subject, moment: Moment, extra: Part[] = []): Roller {
  const model = actor.modelAt(moment);
  const { dead, helpless, cannotAct, can } = model.state;
  const { stat, rank, parts } = rolled(actor, subject, model);
  const attribute = ATTRIBUTES.find((id) => id === stat);
  const name = actor.party;
  if (cannotAct && (dead || (helpless && attribute))) forbid(moment, `cannotAct.${cannotAct}`, { name });
  if (attribute && actor.system.absent[attribute]) throw new Refusal("absentAttribute", { name });
  if (stat === "intelecto" && !can.testIntelecto) forbid(moment, "cannotThink", { name });
  return { rank, parts: [...testRating(model, stat).parts, ...parts, ...extra] };
}

export const briefOfTest = (result: TestResult | null): object =>
  result ? { needed: result.needed?.total ?? null, total: result.roll.total, degree: result.degree } : {};

export const test: Procedure<TestIntent, Test, TestResult> = {
  kind: "test",

  prepare(cast, { subject, difficulty, bonus, looks, opposed }, moment) {
    const actor = required(cast, "actor");
    const model = actor.modelAt(moment);
    const scars = looks ? [...woundPenalties(model, "looks"), ...modifiersOf(model, "looks")] : [];
    const own = {
      roller: rollerOf(actor, subject, moment, [...scars, ...typedModifier(bonus)]),
      difficulty: difficulty === null ? null : difficultyParts(difficulty),
    };
    if (!opposed) return own;
    // As with a rolled defence, the opponent's dice count without its attribute.
    const target = required(cast, "target");
    const { rank } = rollerOf(target, opposed, moment);
    const other = target.modelAt(moment);
    const { stat, parts } = rolled(target, opposed, other);
    return { ...own, opponent: { rank, parts: [...rollModifiers(other, stat), ...parts] } };
  },

  rule: testRule,
  brief: briefOfTest,
  rolls: ({ roll, opposing }) => [roll, opposing],
  // A test takes no action, and changes nothing but that it spends an ally's help.
  actions: () => 0,
  idle: ({ roller }) => !drawsOnHelp(roller),
  plan: () => ({ changes: [] }),
};

export interface RequestIntent extends Pick<TestIntent, "subject" | "difficulty"> {
  asked: Party[];
}

/** The GM asks for a test. Each roll is a card of its own, which names this one. */
export const request: Procedure<RequestIntent, Pick<Test, "difficulty">, null> = {
  kind: "request",
  gmOnly: true,
  prepare(_cast, { asked, difficulty }) {
    if (asked.length === 0) throw new Refusal("nobodyAsked");
    return { difficulty: difficulty === null ? null : difficultyParts(difficulty) };
  },
  rule: noDice,
};
