import { initiativeBonus } from "../rules/model/figures.ts";
import { setting } from "../settings.ts";

const isElsewhere = ({ scene }: Combat.Implementation): number => Number(scene?.active === false);

/** Oldest first, but a fight that was left unfinished on another scene never comes before the one being played. */
export const startedCombats = (): Combat.Implementation[] =>
  game.combats.contents
    .filter((combat) => combat.started)
    .sort((a, b) => isElsewhere(a) - isElsewhere(b) || (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));

/** The one combat that moves the clock. */
export const clockCombat = (): Combat.Implementation | undefined => startedCombats()[0];

/** Without timed modifiers, or one that ran out would reorder the turns in the middle of a fight. */
function agilidade({ actor }: Combatant.Implementation): number {
  if (!actor?.isUltenor) return 0;
  const { stats, modifiers } = actor.model;
  return modifiers.reduce((sum, { target, amount }) => sum + (target === "agilidade" ? amount : 0), stats.agilidade);
}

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
