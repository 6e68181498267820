import { initiativeBonus, statValue } from "../rules/model/figures.ts";
import { setting } from "../settings.ts";

/** The one combat that moves the clock: the oldest that has begun. */
export const clockCombat = (): Combat.Implementation | undefined =>
  game.combats.contents
    .filter((combat) => combat.started)
    .sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0))[0];

const agilidade = ({ actor }: Combatant.Implementation): number =>
  actor?.isUltenor ? statValue(actor.model, "agilidade").total : 0;

export class UltenorCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Two fights in one world happen in the same rounds, not one after the other. */
  override getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    return clockCombat()?.id === this.id ? super.getTimeDelta(fromRound, fromTurn, toRound, toTurn) : 0;
  }

  /** House default: a tie goes to Agilidade. Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const tied = a.initiative !== null && a.initiative === b.initiative;
    return (tied && agilidade(b) - agilidade(a)) || super._sortCombatants(a, b);
  }
}

export class UltenorCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  override getInitiativeRoll(formula?: string): foundry.dice.Roll {
    const bonus = this.actor?.isUltenor ? initiativeBonus(this.actor.model).total : 0;
    return new foundry.dice.Roll(formula || `${setting("initiativeDice")} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  }
}
