import { reject, wholeNumber } from "../arguments.ts";
import type { Rule } from "./request.ts";

/** A source of d6 faces. */
export interface Dice {
  d6(): number;
}

/** Dice that show these faces, in order, and throw when asked for one more. */
export function scriptedDice(faces: number[]): Dice {
  if (!Array.isArray(faces)) reject("faces", "an array of d6 faces", faces);
  const script = Array.from(faces, (face, index) => wholeNumber(`faces[${index}]`, face, 1, 6));
  let next = 0;
  return {
    d6() {
      const face = script[next++];
      if (face === undefined) throw new RangeError(`The scripted dice ran out: faces has only ${script.length}.`);
      return face;
    },
  };
}

/** Fair dice that always show the same faces for the same seed. The generator is Mulberry32. */
export function seededDice(seed: number): Dice {
  wholeNumber("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  // Folding the high bits in keeps seeds that differ by 2³² apart.
  let state = seed ^ Math.imul(Math.trunc(seed / 2 ** 32), 0x9e3779b9);
  return {
    d6() {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * 6);
    },
  };
}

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
