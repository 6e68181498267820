import { placesOf } from "../play/rounds/order.ts";
import { type Direction, turnBeside } from "../rules/rounds/order.ts";
import { setting } from "../settings.ts";
import { initiativeOf } from "./initiative.ts";
import { goToTurn } from "./turns.ts";

const isElsewhere = ({ scene }: Combat.Implementation): number => Number(scene?.active === false);

/** Oldest first, but a fight that was left unfinished on another scene never comes before the one being played. */
export const startedCombats = (): Combat.Implementation[] =>
  game.combats.contents
    .filter((combat) => combat.started)
    .sort((a, b) => isElsewhere(a) - isElsewhere(b) || (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));

/** The one combat that moves the clock, unless the GM passes time by hand. */
export const clockCombat = (): Combat.Implementation | undefined =>
  setting("roundsPassTime") ? startedCombats()[0] : undefined;

/** The started combat that an actor fights in. */
export const combatOf = ({ uuid }: Actor.Implementation): Combat.Implementation | undefined =>
  startedCombats().find(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid));

export class UltenorCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Two fights in one world happen in the same rounds, not one after the other. */
  override getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    return clockCombat()?.id === this.id ? super.getTimeDelta(fromRound, fromTurn, toRound, toTurn) : 0;
  }

  override async nextTurn(): Promise<this> {
    return (await this.#step(1)) ? this : super.nextTurn();
  }

  override async previousTurn(): Promise<this> {
    return (await this.#step(-1)) ? this : super.previousTurn();
  }

  /**
   * Steps over those who can't act, and leaves aimers to the end. It goes one round at most, so it ends even when nobody
   * can act. Gives false, having done nothing, where the order is Foundry's own.
   */
  async #step(direction: Direction): Promise<boolean> {
    const places = this.started ? placesOf(this) : [];
    if (!places.some(({ aimed, skipped }) => aimed || skipped)) return false;
    const turn = turnBeside(places, this.turn, direction);
    if (turn !== null) await goToTurn(this, turn, direction);
    else await (direction === 1 ? this.nextRound() : this.previousRound());
    return true;
  }

  /** A step into another round lands on someone who can act in it. That is part of the same write, which players may make. */
  protected override async _preUpdate(...[changes, options, user]: Parameters<Combat["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { round, turn = this.turn } = changes;
    // Whoever changes the round, the hooks that follow are told which way it went.
    if (typeof round === "number" && round !== this.round)
      Object.assign(options, { direction: round > this.round ? 1 : -1 });
    if (!round || turn === null || Math.abs(round - this.round) !== 1) return undefined;
    const direction = round > this.round ? 1 : -1;
    const seconds = Number(foundry.utils.getProperty(options, "worldTime.delta")) || 0;
    const places = placesOf(this, round, game.time.worldTime + seconds).map(({ aimed, skipped }, index) => ({
      aimed,
      // A macro may ask for a turn in the middle of the round.
      skipped: skipped || (!aimed && (index - turn) * direction < 0),
    }));
    const atEdge = turn === (direction === 1 ? 0 : places.length - 1);
    if (atEdge || places[turn]?.skipped) changes.turn = turnBeside(places, null, direction) ?? turn;
    return undefined;
  }

  /** Foundry calls this unbound. */
  override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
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
