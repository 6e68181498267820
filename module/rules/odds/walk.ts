import type { DiceRequest, Rule } from "../dice/request.ts";
import { replay, type Tape } from "../dice/tape.ts";

/**
 * Visits every way in which a rule can end, with its chance, taking the suggested option at each choice. `pin` may fix
 * the answer to a request, which is how a rule that could roll for ever is cut short.
 */
export function walk<T>(
  start: () => Rule<T>,
  visit: (value: T, chance: number) => void,
  pin?: (request: DiceRequest) => Tape | undefined,
): void {
  const explore = (tape: Tape, chance: number): void => {
    const step = replay(start(), tape);
    if (step.done) {
      visit(step.value, chance);
      return;
    }
    const { request } = step;
    const answer = request.kind === "choice" ? [request.suggested] : pin?.(request);
    if (answer) explore([...tape, ...answer], chance);
    else if (request.kind === "dice") throwDice(tape, chance, request.count, request.sides ?? 6);
  };
  const throwDice = (tape: Tape, chance: number, count: number, sides: number): void => {
    if (count === 0) explore(tape, chance);
    else for (let face = 1; face <= sides; face++) throwDice([...tape, face], chance / sides, count - 1, sides);
  };
  explore([], 1);
}
