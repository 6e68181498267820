import { reject, wholeNumber } from "../arguments.ts";
import type { Rule } from "./request.ts";

/** A source of d6 faces. */
export interface Dice {
  d6(): number;
}

class ScriptedDice implements Dice {
  readonly #script: number[];
  #next = 0;

  constructor(script: number[]) {
    this.#script = script;
  }

  d6(): number {
    const face = this.#script[this.#next++];
    if (face === undefined) throw new RangeError(`The scripted dice ran out: faces has only ${this.#script.length}.`);
    return face;
  }
}

/** The generator is Mulberry32. */
class SeededDice implements Dice {
  #state = 0;

  constructor(seed: number) {
    // Folding the high bits in keeps seeds that differ by 2³² apart.
    this.#state = seed ^ Math.imul(Math.trunc(seed / 2 ** 32), 0x9e3779b9);
  }

  d6(): number {
    const state = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return 1 + ((((mixed ^ (mixed >>> 14)) >>> 0) * (6 / 2 ** 32)) | 0);
  }
}

/** Dice that show these faces, in order, and throw when asked for one more. */
export function scriptedDice(faces: number[]): Dice {
  if (!Array.isArray(faces)) reject("faces", "an array of d6 faces", faces);
  return new ScriptedDice(Array.from(faces, (face, index) => wholeNumber(`faces[${index}]`, face, 1, 6)));
}

/** Fair dice that always show the same faces for the same seed. */
export const seededDice = (seed: number): Dice =>
  new SeededDice(wholeNumber("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));

const isDice = (dice: unknown): dice is Dice =>
  typeof dice === "object" && dice !== null && "d6" in dice && typeof dice.d6 === "function";

function checkedFaceByFace(dice: unknown): Dice {
  if (!isDice(dice)) reject("dice", "an object with a d6() method, as scriptedDice and seededDice make", dice);
  return { d6: () => wholeNumber("each face of dice", dice.d6(), 1, 6) };
}

/** For the public API, whose callers may bring dice of their own. */
export const checkedDice = (dice: unknown): Dice =>
  dice instanceof SeededDice || dice instanceof ScriptedDice ? dice : checkedFaceByFace(dice);

/** Runs a rule to its end on these dice, taking the suggested option at each choice. */
export function run<T>(rule: Rule<T>, dice: Dice): T {
  let step = rule.next();
  while (!step.done) {
    const request = step.value;
    const answer: number[] = [];
    if (request.kind === "choice") answer.push(request.suggested);
    else while (answer.length < request.count) answer.push(dice.d6());
    step = rule.next(answer);
  }
  return step.value;
}
