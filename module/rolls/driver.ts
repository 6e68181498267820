import type { ChoiceRequest, DiceRequest, Request, Rule } from "../rules/dice/request.ts";
import { type Replay, replay, type Tape } from "../rules/dice/tape.ts";
import { chooseAmarela } from "./amarela.ts";

export interface Throw {
  request: DiceRequest;
  faces: number[];
}

interface Driving {
  /** Whether this client answers a request. The rule stops at the first that it doesn't. */
  mine: (request: Request) => boolean;
  /** Whether the user may be prompted, or type in real dice. */
  interactive: boolean;
}

/** Dice that are thrown together are one Roll, so a user with real dice is asked once for them. */
async function throwDice({ count, sides = 6, by }: DiceRequest, interactive: boolean): Promise<number[]> {
  const roll = await new foundry.dice.Roll(`${count}d${sides}`).evaluate({
    allowInteractive: interactive && by !== "proxy",
  });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

const choose = async (request: ChoiceRequest, interactive: boolean): Promise<number> =>
  interactive && request.faces ? chooseAmarela(request) : request.suggested;

/** Carries a rule on from a tape, rolling through Foundry, until it ends or waits on someone else. */
export async function drive<T>(
  rule: Rule<T>,
  start: Tape,
  { mine, interactive }: Driving,
): Promise<{ step: Replay<T>; tape: number[]; thrown: Throw[] }> {
  const tape = [...start];
  const thrown: Throw[] = [];
  let step = replay(rule, start);
  while (!step.done && mine(step.request)) {
    const { request } = step;
    const answer =
      request.kind === "dice" ? await throwDice(request, interactive) : [await choose(request, interactive)];
    if (request.kind === "dice") thrown.push({ request, faces: answer });
    tape.push(...answer);
    const next = rule.next(answer);
    step = next.done ? { done: true, value: next.value } : { done: false, request: next.value };
  }
  return { step, tape, thrown };
}
