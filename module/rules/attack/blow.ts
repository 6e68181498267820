import type { Rule } from "../dice/request.ts";
import { passed, type Roller, test, type Test, type TestResult } from "../dice/test.ts";
import { handicaps, modifiersOf, passiveDefence, rollModifiers } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import { type Part, significant } from "../parts.ts";
import { type Arms, attackRating, damageOf, type Skill } from "./arms.ts";
import type { Impact } from "./damage.ts";
import { harm, type Harm, protectionOf, type Victim } from "./harm.ts";
import { sizeModifiers } from "./sizes.ts";
import { type Defence, type DefenceRoll, defend, type HitResult, rollToHit, type ToHit } from "./to-hit.ts";

/** An attack reduced to its numbers. */
export interface Blow {
  /** The test that an injured arm must pass to keep hold of the weapon. */
  grip?: Test;
  toHit: ToHit;
  impact: Impact;
  victim: Victim;
}

export interface BlowResult {
  grip: TestResult | null;
  /** Null when the grip failed, which loses the attack. */
  attack: HitResult | null;
  /** Null on a miss. */
  harm: Harm | null;
}

/** How the target would roll a defence. */
export interface Guard extends Pick<Defence, "policy" | "keepBetter"> {
  skill: Skill;
  /** What the moment adds, such as a shield or an extra action. */
  parts: Part[];
  /** The same for Esquivar, where the target may dodge instead. */
  dodge?: Pick<Guard, "skill" | "parts">;
  /** Whether being the smaller also helps a rolled defence. */
  withSize: boolean;
}

export interface Engagement {
  attacker: Model;
  target: Model;
  arms: Arms;
  skill: Skill;
  guard: Guard | null;
  /** What the moment adds to the roll, the damage and each kind of defence. */
  extra?: Partial<Record<"attack" | "damage" | "passive" | "rolled", Part[]>> & Pick<ToHit, "certain" | "gates">;
}

function defenceOf(target: Model, guard: Guard, circumstances: Part[], size: Part[]): Defence {
  const { withSize, policy, keepBetter, dodge } = guard;
  const roller = ({ skill, parts }: Pick<Guard, "skill" | "parts">): Roller => {
    const own = [...rollModifiers(target, skill.attribute), ...modifiersOf(target, "defence"), ...handicaps(target)];
    return {
      rank: skill.rank,
      parts: [...own, ...(skill.bonus ?? []), ...parts, ...circumstances, ...(withSize ? size : [])],
    };
  };
  return { ...roller(guard), policy, keepBetter, ...(dodge && { dodge: roller(dodge) }) };
}

/** Works out every figure of an attack, with its reason. */
export function engage({ attacker, target, arms, skill, guard, extra }: Engagement): Pick<Blow, "toHit" | "impact"> {
  const { smaller, larger } = sizeModifiers(attacker.size, target.size);
  const size = (reason: string, amount: number): Part[] => significant({ reason, amount });
  const nimbleness = target.state.helpless ? [] : size("smallerTarget", larger);
  // Nothing makes the helpless easier still to hit, though cover hides them.
  const circumstances = (extra?.passive ?? []).filter(({ amount }) => amount > 0 || !target.state.helpless);
  const { type, magical, potencia } = arms;
  return {
    toHit: {
      attack: {
        rank: skill.rank,
        parts: [...attackRating(attacker, skill).parts, ...size("largerTarget", smaller), ...(extra?.attack ?? [])],
      },
      passive: [...passiveDefence(target).parts, ...nimbleness, ...circumstances],
      defence: guard && defenceOf(target, guard, extra?.rolled ?? [], nimbleness),
      ...(extra?.certain && { certain: true }),
      ...(extra?.gates?.length && { gates: extra.gates }),
    },
    impact: {
      damage: [...damageOf(attacker, arms).parts, ...size("smallerTarget", larger), ...(extra?.damage ?? [])],
      type,
      magical,
      potencia,
      ...protectionOf(target, magical, size("largerTarget", smaller)),
    },
  };
}

/** All that comes before the attacker's dice. A weapon that slips from the hand needs no defence. */
export function* opening(blow: Blow): Rule<{ grip: TestResult | null; defence: DefenceRoll | null }> {
  const grip = blow.grip ? yield* test(blow.grip) : null;
  return { grip, defence: grip && !passed(grip) ? null : yield* defend(blow.toHit) };
}

/** A blow as far as whether it hits. */
export function* connect(blow: Blow): Rule<Omit<BlowResult, "harm">> {
  const { grip, defence } = yield* opening(blow);
  return { grip, attack: grip && !passed(grip) ? null : yield* rollToHit(blow.toHit, defence) };
}

/** A whole blow. Dice order: grip, defence, attack, gates, location, then what the wound rolls. */
export function* strike(blow: Blow): Rule<BlowResult> {
  const { grip, attack } = yield* connect(blow);
  return { grip, attack, harm: attack?.hit ? yield* harm(blow.impact, blow.victim) : null };
}
