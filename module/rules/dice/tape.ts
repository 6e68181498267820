import type { Request, Rule } from "./request.ts";

/**
 * A tape is every answer that a rule has had, in one flat list: die faces and the indexes of options taken. With its
 * inputs, that is all that a card stores, and all that any client needs to see the result or to carry on.
 */
export type Tape = readonly number[];

export type Replay<T> = { done: true; value: T } | { done: false; request: Request };

export class BadTape extends Error {}

/**
 * Feeds a tape to a rule, which is left where the tape ends: finished, or waiting on a request. `witness` sees each
 * request with its answer and its place on the tape.
 */
export function replay<T>(
  rule: Rule<T>,
  tape: Tape,
  witness?: (request: Request, answer: Tape, position: number) => void,
): Replay<T> {
  let step = rule.next();
  for (let position = 0; position < tape.length;) {
    if (step.done) throw new BadTape("The tape has more answers than the rule asked for.");
    const request = step.value;
    const [count, min, max] =
      request.kind === "dice" ? [request.count, 1, request.sides ?? 6] : [1, 0, request.options - 1];
    const answer = tape.slice(position, position + count);
    if (answer.length < count || !answer.every((value) => Number.isInteger(value) && value >= min && value <= max)) {
      throw new BadTape(`The tape does not answer the request at ${position}.`);
    }
    witness?.(request, answer, position);
    position += count;
    step = rule.next(answer);
  }
  return step.done ? { done: true, value: step.value } : { done: false, request: step.value };
}
