import type { Rank } from "../terms.ts";

/**
 * A rule never rolls or decides: it is a generator that yields a request and is resumed with the answer. So one rule
 * serves live play, a replay from a stored card, scripted tests and the exact odds.
 */
export type Rule<T> = Generator<Request, T, readonly number[]>;

export type Request = DiceRequest | ChoiceRequest;

/** Answered with `count` faces of a d6, or of a die of `sides`. */
export interface DiceRequest {
  kind: "dice";
  count: number;
  sides?: number;
  /** What the dice are for. */
  purpose: string;
  /** Set on the dice of a skill roll: the rank that calls for them. */
  rank?: Rank;
  /** Whose dice they are: the target's, or thrown for someone who isn't asked. Unset, whoever began the rule. */
  by?: "target" | "proxy";
}

/** Answered with one number: the index of the option taken. */
export interface ChoiceRequest {
  kind: "choice";
  purpose: "defend" | "amarela" | "both" | "react";
  options: number;
  /** What is taken when nobody is asked. */
  suggested: number;
  /** The dice on the table, where the choice is about them. */
  faces?: readonly number[];
  by?: "target";
}

/** Rolls one die of 2, 3 or 6 sides. Each takes one d6 face. */
export function* die(sides: 2 | 3 | 6, purpose: string): Rule<number> {
  const [face = 0] = yield { kind: "dice", count: 1, purpose };
  return Math.ceil((face * sides) / 6);
}

/** Marks every request of a rule as the target's to answer. */
export function* byTarget<T>(rule: Rule<T>): Rule<T> {
  let step = rule.next();
  while (!step.done) step = rule.next(yield { ...step.value, by: "target" });
  return step.value;
}

/** Runs a rule for someone who isn't asked: each choice takes its suggestion, and the dice are thrown for them. */
export function* byProxy<T>(rule: Rule<T>): Rule<T> {
  let step = rule.next();
  while (!step.done) {
    const request = step.value;
    step = rule.next(request.kind === "choice" ? [request.suggested] : yield { ...request, by: "proxy" });
  }
  return step.value;
}
