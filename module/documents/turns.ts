import type { Direction } from "../rules/rounds/order.ts";

/** Gives the turn to another combatant of the same round, and tells modules so, as Foundry's own steps do. */
export async function goToTurn(combat: Combat.Implementation, turn: number, direction: Direction = 1): Promise<void> {
  const changes = { round: combat.round, turn };
  const options = { direction, worldTime: { delta: 0 } };
  // The typings still ask for the options that this hook had before v13.
  Hooks.callAll("combatTurn", combat, changes, options as never);
  await combat.update(changes, options);
}
