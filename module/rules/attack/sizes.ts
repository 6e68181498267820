import { type Size, SIZES } from "../terms.ts";

/** What a difference in size is worth: 2 a step, up to 6. Only one of the two is above 0. */
export function sizeModifiers(attacker: Size, target: Size): { smaller: number; larger: number } {
  const steps = SIZES.indexOf(attacker) - SIZES.indexOf(target);
  const worth = (count: number): number => 2 * Math.min(Math.max(count, 0), 3);
  return { smaller: worth(-steps), larger: worth(steps) };
}
