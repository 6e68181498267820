/** Whose turn comes next. Every function takes the combatants in initiative order. */

export interface Place {
  /** Whether it has aimed this round, which moves the rest of its turn to the round's end. */
  aimed: boolean;
  skipped: boolean;
}

export type Direction = 1 | -1;

/** The indexes of the places, in the order of play: the aimers come after everyone else. */
export function playOrder(places: readonly Place[]): number[] {
  const indexes = [...places.keys()];
  return [...indexes.filter((index) => !places[index]?.aimed), ...indexes.filter((index) => places[index]?.aimed)];
}

/** The nearest turn that isn't skipped, or null at the round's edge. From null, it starts at the opposite edge. */
export function turnBeside(places: readonly Place[], turn: number | null, direction: Direction): number | null {
  const order = direction === 1 ? playOrder(places) : playOrder(places).toReversed();
  return order.slice(order.indexOf(turn ?? -1) + 1).find((index) => !places[index]?.skipped) ?? null;
}

/** The turn that follows when the model whose turn it is takes aim. That may be its own again. */
export function turnAfterAiming(places: readonly Place[], turn: number): number {
  if (places[turn]?.aimed) return turn;
  const next = turnBeside(places, turn, 1);
  if (next === null) return turn;
  return places[next]?.aimed ? Math.min(next, turn) : next;
}
