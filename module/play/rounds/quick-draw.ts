/** Saque Rápido. What its status adds to initiative and takes from attacks is in `rules/fight/statuses.ts`. */
import { combatOf } from "../../documents/combat.ts";
import { handsFor } from "../../documents/snapshot.ts";
import { Refusal } from "../../refusal.ts";
import type { Label } from "../../rules/parts.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { drawChanges } from "../fight/objects.ts";
import { beginStatus, hasStatus } from "../fight/statuses.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { type Weapon, whyUnusable } from "../weapons.ts";
import { roundKey } from "./order.ts";

/** The actor's place in a combat that has begun or, failing that, in one that is about to. */
export function combatantOf(actor: Actor.Implementation): Combatant.Implementation | undefined {
  const started = combatOf(actor);
  const combats = started ? [started] : game.combats.contents;
  return combats.flatMap(({ turns }) => turns).find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** Why a weapon would be of no use even once drawn, or null. */
function whyUndrawable(actor: Actor.Implementation, weapon: Weapon, moment: Moment): Refusal | null {
  const refusal = whyUnusable(weapon, moment);
  if (refusal?.cause.key !== "weapon.stowed") return refusal;
  const { hold } = actor.modelAt(moment).state.can;
  const lost = handsFor(weapon, actor.system.primaryHand).find((side) => !hold[side]);
  return lost ? new Refusal(`weapon.noHand.${lost}`, refusal.cause.data) : null;
}

/** Those in hand come first, so that nothing is drawn without need. */
export function drawable(actor: Actor.Implementation, moment: Moment): Weapon[] {
  const isStowed = ({ system }: Weapon): number => Number(system.hands > 0 && !system.equipped);
  const weapons = actor.itemsOf("weapon").filter((weapon) => !whyUndrawable(actor, weapon, moment));
  return weapons.sort((a, b) => isStowed(a) - isStowed(b));
}

export interface QuickDraw {
  weapon: Label | null;
  draws: boolean;
}

const weaponOf = (actor: Actor.Implementation, id: string | null): Weapon | undefined =>
  actor.itemsOf("weapon").find((weapon) => weapon.id === id);

export const quickDraw: Procedure<{ weapon: string | null }, QuickDraw, null> = {
  kind: "quickDraw",
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    const combatant = combatantOf(actor);
    if (!combatant) throw new Refusal("round.notFighting", { name });
    if (combatant.initiative !== null) forbid(moment, "round.rolledAlready", { name });
    if (hasStatus(actor, "quickDraw", moment)) forbid(moment, "round.drawnAlready", { name });
    // It comes before the order of turns, in which the model has no place yet.
    requireAction(actor, moment, { reaction: true });
    const weapon = weaponOf(actor, intent.weapon);
    const refusal = weapon ? whyUndrawable(actor, weapon, moment) : new Refusal("round.nothingToDraw", { name });
    if (refusal) forbid(moment, refusal);
    return { weapon: weapon?.label ?? null, draws: !!weapon && weapon.system.hands > 0 && !weapon.system.equipped };
  },

  plan(played) {
    const { intent, input, moment } = played;
    const actor = required(played, "actor");
    const weapon = weaponOf(actor, intent.weapon);
    const combat = combatantOf(actor)?.parent;
    return {
      actions: [actor],
      // Before the combat begins there is no round, and the action comes out of its first.
      ...(combat && !moment.round && { round: roundKey(combat, 1) }),
      changes: [
        ...beginStatus(played, actor, "quickDraw", { rounds: 0 }),
        ...(weapon && input.draws ? drawChanges(weapon, weapon.system.hand) : []),
      ],
    };
  },
};
