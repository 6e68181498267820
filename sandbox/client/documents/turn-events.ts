import { game } from "../game/game.ts";
import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export interface TurnContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

/** Ends and starts every turn and round between two states, skipped ones included. Going back fires nothing. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const turns = [...combat.turns];
  const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < from.round || (to.round === from.round && toTurn <= fromTurn)) return;
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    const [isFirst, isLast] = [round === from.round, round === to.round];
    if (!isFirst) await combat._onStartRound({ round, skipped: !isLast });
    for (const [turn, combatant] of turns.entries()) {
      if ((isFirst && turn < fromTurn) || (isLast && turn > toTurn)) continue;
      const [wasCurrent, isCurrent] = [isFirst && turn === fromTurn, isLast && turn === toTurn];
      if (!wasCurrent) await combat._onStartTurn(combatant, { round, turn, skipped: !isCurrent });
      if (!isCurrent) await combat._onEndTurn(combatant, { round, turn, skipped: !wasCurrent });
    }
    if (!isLast) await combat._onEndRound({ round, skipped: !isFirst });
  }
}

/** When combatants join or leave, the turn stays with whoever had it, or passes on if they left. */
export function keepTurn(combat: Combat): void {
  if (!game.user.isActiveGM || combat.turn === null || !combat.turns.length) return;
  const index = combat.turns.findIndex(({ id }) => id === combat.previous.combatantId);
  void combat.update(
    { turn: index < 0 ? Math.min(combat.turn, combat.turns.length - 1) : index },
    { turnEvents: false },
  );
}
