/** What every attack on one target has in common, up to the roll. */
import { handsFor } from "../../documents/snapshot.ts";
import { figure } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { Arms } from "../../rules/attack/arms.ts";
import type { Blow, Engagement } from "../../rules/attack/blow.ts";
import { type Mode, obstacleTo, type Situation } from "../../rules/attack/situation.ts";
import { COVERS } from "../../rules/table/types.ts";
import { type Cast, required } from "../cards/procedure.ts";
import { type Cost, type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { armsOf, skillOf, skillSlugOf, type Weapon, whyUnusable } from "../weapons.ts";
import type { Line } from "./aftermath.ts";
import { gripTest } from "./checks.ts";
import { type BlowContext, blowModifiers, joinExtras, requireTargetable } from "./modifiers.ts";
import { typedChoice, typedModifier } from "./typed.ts";
import { victimOf } from "./wounding.ts";

/** The weapon as it was, so that the card still resolves once the item is gone. */
interface Wielded {
  arms: Arms;
  skill: string;
}

export interface AttackIntent extends Wielded {
  /** The weapon's id, or "" for the unarmed blow. */
  weapon: string;
  mode: Mode;
  /** The GM doesn't measure again: models may move while a card waits, and the card shows what was waived. */
  situation: Situation;
  /** Typed into the dialog. */
  bonus: number;
  damageBonus: number;
  line: Line | null;
}

/** The ways in which a weapon can attack. A thrown one can also stab. */
export function modesOf(weapon: Weapon | null): Mode[] {
  if (!weapon || weapon.system.range === 0) return ["melee"];
  const { thrown, indirectDamage } = weapon.system;
  return [
    "direct",
    ...(thrown ? (["melee"] as const) : []),
    ...(indirectDamage === null ? [] : (["indirect"] as const)),
  ];
}

export function wielded(weapon: Weapon | null, mode: Mode = "melee"): Wielded {
  const arms = armsOf(weapon);
  const damage = (mode === "indirect" ? weapon?.system.indirectDamage : null) ?? arms.damage;
  return { arms: { ...arms, damage }, skill: skillSlugOf(weapon) };
}

export const weaponOf = (actor: Actor.Implementation | null, { weapon }: AttackIntent): Weapon | undefined =>
  actor?.itemsOf("weapon").find(({ id }) => id === weapon);

/** Refuses an attack that the table doesn't allow, unless that was waived. */
function requireOpening(target: Actor.Implementation, { mode, situation }: AttackIntent, moment: Moment): void {
  typedChoice("cover", situation.cover, COVERS);
  const obstacle = obstacleTo(mode, situation);
  if (!obstacle) return;
  const { distance = 0, cover } = situation.reading ?? {};
  const key = obstacle === "contact" && cover === "total" ? "wall" : obstacle;
  forbid(moment, `situation.${key}`, { name: target.party, distance: figure(distance) });
}

export function contextOf(cast: Cast, intent: AttackIntent, moment: Moment): BlowContext {
  const [actor, target] = [required(cast, "actor"), required(cast, "target")];
  return { actor, target, weapon: weaponOf(actor, intent), intent, moment };
}

/** Checks that the attacker can strike this target with this weapon, and gathers both sides. */
export function squareUp(
  cast: Cast,
  intent: AttackIntent,
  moment: Moment,
  cost: Cost = {},
): Omit<Engagement, "guard"> & Pick<Blow, "grip" | "victim"> {
  const context = contextOf(cast, intent, moment);
  const { actor, target, weapon } = context;
  const [attacker, defender] = [actor.modelAt(moment), target.modelAt(moment)];
  if (actor.uuid === target.uuid) throw new Refusal("selfTarget", { name: actor.party });
  if (defender.state.dead) forbid(moment, "cannotAct.dead", { name: target.party });
  const effort = requireAction(actor, moment, cost);
  const unusable = weapon && whyUnusable(weapon, moment);
  if (unusable) forbid(moment, unusable);
  const gone = intent.weapon !== "" && !weapon;
  if (!gone) typedChoice("mode", intent.mode, modesOf(weapon ?? null));
  requireOpening(target, intent, moment);
  requireTargetable(actor, target, moment);

  const { arms, skill } = gone ? intent : wielded(weapon ?? null, intent.mode);
  return {
    attacker,
    target: defender,
    arms,
    skill: skillOf(actor, skill, attacker),
    extra: joinExtras(
      { attack: [...effort, ...typedModifier(intent.bonus)], damage: typedModifier(intent.damageBonus) },
      blowModifiers(context),
    ),
    grip: (weapon && gripTest(attacker, handsFor(weapon, actor.system.primaryHand))) ?? undefined,
    victim: victimOf(target, arms.type, moment),
  };
}
