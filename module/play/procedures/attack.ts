import { handsFor } from "../../documents/snapshot.ts";
import { Refusal } from "../../refusal.ts";
import type { Arms } from "../../rules/attack/arms.ts";
import { type Blow, type BlowResult, engage, strike } from "../../rules/attack/blow.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { requireAction } from "../moment.ts";
import { armsOf, skillOf, skillSlugOf, type Weapon, whyUnusable } from "../weapons.ts";
import { type Line, push, wear } from "./aftermath.ts";
import { gripTest } from "./checks.ts";
import { defenceSkill, guardOf } from "./defence.ts";
import { typedModifier } from "./typed.ts";
import { briefOfHarm, victimOf, woundChanges } from "./wounding.ts";

/** The weapon as it was, so that the card still resolves once the item is gone. */
interface Wielded {
  arms: Arms;
  skill: string;
  ranged: boolean;
}

export interface AttackIntent extends Wielded {
  /** The weapon's id, or "" for the unarmed blow. */
  weapon: string;
  /** Typed into the dialog. */
  bonus: number;
  damageBonus: number;
  line: Line | null;
}

export interface AttackInput extends Blow {
  /** The slug of the skill that the target would defend with. */
  defenceSkill: string;
}

export const wielded = (weapon: Weapon | null): Wielded => ({
  arms: armsOf(weapon),
  skill: skillSlugOf(weapon),
  ranged: (weapon?.system.range ?? 0) > 0,
});

const weaponOf = (actor: Actor.Implementation | null, { weapon }: AttackIntent): Weapon | undefined =>
  actor?.itemsOf("weapon").find(({ id }) => id === weapon);

export const attack: Procedure<AttackIntent, AttackInput, BlowResult> = {
  kind: "attack",

  prepare(cast, intent, moment) {
    const [actor, target] = [required(cast, "actor"), required(cast, "target")];
    const [attacker, defender] = [actor.modelAt(moment), target.modelAt(moment)];
    if (actor.uuid === target.uuid) throw new Refusal("selfTarget", { name: actor.party });
    if (defender.state.dead) throw new Refusal("cannotAct.dead", { name: target.party });
    const effort = requireAction(actor, moment);
    const weapon = weaponOf(actor, intent);
    const unusable = weapon && whyUnusable(weapon, moment);
    if (unusable) throw unusable;

    const { arms, skill, ranged } = intent.weapon && !weapon ? intent : wielded(weapon ?? null);
    const slug = defenceSkill(target, ranged, moment);
    const grip = weapon && gripTest(attacker, handsFor(weapon, actor.system.primaryHand));
    const figures = engage({
      attacker,
      target: defender,
      arms,
      skill: skillOf(actor, skill),
      guard: guardOf(target, slug, moment),
      extra: { attack: [...effort, ...typedModifier(intent.bonus)], damage: typedModifier(intent.damageBonus) },
    });
    return { ...(grip && { grip }), ...figures, victim: victimOf(target, arms.type, moment), defenceSkill: slug };
  },

  rule: strike,
  rolls: ({ grip, attack }) => [attack?.roll, attack?.defence, grip?.roll],
  wounds: ({ harm }) => (harm?.wounds.length ?? 0) > 0,

  brief: ({ attack, harm }) => ({
    needed: attack?.needed.total ?? null,
    total: attack?.roll.total ?? null,
    hit: attack?.hit ?? false,
    ...briefOfHarm(harm),
  }),

  plan(played) {
    const { actor, intent, input, outcome } = played;
    const target = required(played, "target");
    const actions = [actor, outcome.attack?.defence ? target : null];
    const { harm } = outcome;
    if (!harm) return { actions, changes: [] };
    // Claws and teeth neither wear nor stay in the wound, and what a bow leaves there is an arrow.
    const item = weaponOf(actor, intent);
    const weapon = item?.system.hands ? item : undefined;
    const stuck = intent.ranged ? undefined : weapon;
    const { type, magical } = input.impact;
    const changes = [
      ...woundChanges(played, target, { type, harm, victim: input.victim, weapon: stuck?.uuid }),
      ...wear(weapon, target, harm, magical),
      ...push(intent.line, target, harm.push),
    ];
    return { actions, changes };
  },
};
