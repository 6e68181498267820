import { type Blow, type BlowResult, engage, strike } from "../../rules/attack/blow.ts";
import { defenceModifiers } from "../../rules/attack/situation.ts";
import type { Location } from "../../rules/terms.ts";
import { setting } from "../../settings.ts";
import { type Cast, type Played, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { beginStatus, hasStatus } from "../fight/statuses.ts";
import { type Cost, type Moment, roundOf } from "../moment.ts";
import { aftermath } from "./aftermath.ts";
import { defenceOf } from "./defence.ts";
import { type BlowContext, type Extra, isSurprising, joinExtras } from "./modifiers.ts";
import { typedChoice } from "./typed.ts";
import { type AttackIntent, contextOf, squareUp, weaponOf } from "./wielding.ts";
import { briefOfHarm, dealsWounds } from "./wounding.ts";

export interface AttackInput extends Blow {
  /** The slug of the skill that the target would defend with. */
  defenceSkill: string;
  /** Whether it takes by surprise a target that was not surprised already. */
  surprises?: true;
}

export type BlowProcedure<Own = object> = Procedure<AttackIntent & Own, AttackInput, BlowResult>;

/** What sets a kind of blow apart from the plain one. */
export interface Twist<Own = object> extends Pick<Cost, "reaction"> {
  kind: string;
  /** What it costs, if not one. */
  actions?: number;
  /** Whether the target can't roll a defence against it. */
  passiveOnly?: boolean;
  /** Whether a double weapon goes without its reroll, its other end being busy. */
  oneEnd?: boolean;
  /** Where it lands, if that isn't rolled. */
  location?(context: BlowContext & { intent: Own }): Location;
  /** Refuses what this kind of blow doesn't allow. It is asked before the checks of any blow. */
  check?(context: BlowContext & { intent: Own }): void;
  extra?(context: BlowContext & { intent: Own }): Extra;
  /** What it changes besides what any blow does. It is asked even when the grip failed. */
  changes?(played: Played<AttackIntent & Own, AttackInput, BlowResult>): Change[];
}

/** Checks a blow in melee or a direct shot, and reduces it to its numbers. */
export function prepareBlow<Own>(
  twist: Twist<Own>,
  cast: Cast,
  intent: AttackIntent & Own,
  moment: Moment,
): AttackInput {
  const mode = typedChoice("mode", intent.mode, ["melee", "direct"]);
  const context = { ...contextOf(cast, intent, moment), intent };
  const { target } = context;
  twist.check?.(context);
  const { grip, victim, ...sides } = squareUp(cast, intent, moment, { count: twist.actions, reaction: twist.reaction });

  const already = hasStatus(target, "surprised", moment);
  const unseen = isSurprising(context);
  const surprise = { already, unseen, lowersPassive: setting("surpriseLowersPassive") };
  const extra = joinExtras(
    sides.extra ?? {},
    twist.extra?.(context) ?? {},
    defenceModifiers(mode, intent.situation, surprise),
  );
  const { slug, guard } = defenceOf(target, mode === "direct", moment);
  const { toHit, impact } = engage({ ...sides, extra, guard: twist.passiveOnly ? null : guard });
  const surprises = !already && (unseen || intent.situation.rear);
  const twin = mode === "melee" && !twist.oneEnd && context.weapon?.system.double;
  const location = twist.location?.(context);
  const figures = { toHit: { ...toHit, ...(twin && { twin }) }, impact: { ...impact, ...(location && { location }) } };
  return { ...(grip && { grip }), ...figures, victim, defenceSkill: slug, ...(surprises && { surprises }) };
}

/** Surpresa lasts the round, so outside combat it is over with the blow. */
export function surpriseChanges(played: Played<unknown, Pick<AttackInput, "surprises">, unknown>): Change[] {
  const target = required(played, "target");
  const lasts = played.input.surprises && setting("surpriseLasts") && roundOf(target) !== "";
  return lasts ? beginStatus(played, target, "surprised", { rounds: 0 }) : [];
}

export function blowProcedure<Own = object>(twist: Twist<Own>): BlowProcedure<Own> {
  const { kind, actions = 1 } = twist;
  return {
    kind,
    actions: () => actions,
    attack: ({ mode }) => mode,
    prepare: (cast, intent, moment) => prepareBlow(twist, cast, intent, moment),
    rule: strike,
    rolls: ({ grip, attack }) => [attack?.roll, attack?.defence, grip?.roll],
    wounds: dealsWounds,

    brief: ({ attack, harm }) => ({
      needed: attack?.needed.total ?? null,
      total: attack?.roll.total ?? null,
      hit: attack?.hit ?? false,
      ...briefOfHarm(harm),
    }),

    plan(played) {
      const { actor, target, intent, outcome } = played;
      const made = outcome.attack ? [...aftermath(played, weaponOf(actor, intent)), ...surpriseChanges(played)] : [];
      return {
        actions: [...Array.from({ length: actions }, () => actor), outcome.attack?.defence ? target : null],
        changes: [...made, ...(twist.changes?.(played) ?? [])],
      };
    },
  };
}

/** A blow in melee, or a direct shot. */
export const attack = blowProcedure({ kind: "attack" });
