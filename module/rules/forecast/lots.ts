import { type Dice, seededDice } from "../dice/sources.ts";

/** MurmurHash3's finaliser: a one-to-one scramble of 32 bits. */
function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Each fight has dice of its own, so it comes out the same whichever fights were played before it. */
export const diceFor = (seed: number, fight: number): Dice => seededDice(scramble(scramble(seed) + fight) >>> 0);

/** A fair pick from 0 up to, but not including, `count`. */
export function lot(count: number, dice: Dice): number {
  for (;;) {
    let [drawn, range] = [0, 1];
    for (; range < count; range *= 6) drawn = drawn * 6 + dice.d6() - 1;
    // What doesn't divide evenly is drawn again, or the first picks would be the likelier.
    if (drawn < range - (range % count)) return drawn % count;
  }
}
