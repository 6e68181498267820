import { initiativeOf } from "./initiative.ts";

const isElsewhere = ({ scene }: Combat.Implementation): number => Number(scene?.active === false);

/** Oldest first, but a fight that was left unfinished on another scene never comes before the one being played. */
export const startedCombats = (): Combat.Implementation[] =>
  game.combats.contents
    .filter((combat) => combat.started)
    .sort((a, b) => isElsewhere(a) - isElsewhere(b) || (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));

/** The one combat that moves the clock. */
export const clockCombat = (): Combat.Implementation | undefined => startedCombats()[0];

/** The started combat that an actor fights in. */
export const combatOf = ({ uuid }: Actor.Implementation): Combat.Implementation | undefined =>
  startedCombats().find(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid));

export class UltenorCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Two fights in one world happen in the same rounds, not one after the other. */
  override getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    return clockCombat()?.id === this.id ? super.getTimeDelta(fromRound, fromTurn, toRound, toTurn) : 0;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const tied = a.initiative !== null && a.initiative === b.initiative;
    return (tied && initiativeOf(b.actor).tieBreak - initiativeOf(a.actor).tieBreak) || super._sortCombatants(a, b);
  }
}

export class UltenorCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  override getInitiativeRoll(formula?: string): foundry.dice.Roll {
    const { dice, bonus } = initiativeOf(this.actor);
    return new foundry.dice.Roll(formula || `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  }
}
