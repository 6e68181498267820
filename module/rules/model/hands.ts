/** What a model has in its hands, and what wounds do to that. */
import type { Difficulty, Test } from "../dice/test.ts";
import type { Side } from "../terms.ts";
import type { BodyState } from "../wounds/body-state.ts";
import type { Effect } from "../wounds/facts.ts";
import { checkTest } from "./checks.ts";
import type { Model } from "./model.ts";

/** A weapon or a piece of armour. Claws and a breastplate take no hands. */
export interface Carried {
  id: string;
  hands: readonly Side[];
}

/** Nothing is written when an item falls, or its hand is lost: that is derived. */
export const isInHand = ({ id, hands }: Carried, { can, dropped }: BodyState): boolean =>
  hands.every((side) => can.hold[side]) && !dropped.includes(id);

const touches = ({ side }: Pick<Effect, "side">, hands: readonly Side[]): boolean =>
  hands.some((hand) => side === hand || side === "both");

/** The ids of what a `drop` knocks from the hands. */
export const droppedBy = (drop: Effect, carried: readonly Carried[], state: BodyState): string[] =>
  carried.filter((item) => touches(drop, item.hands) && isInHand(item, state)).map(({ id }) => id);

/** The test to hold something in these hands, if a wound calls for one. */
export function holdingTest(
  model: Model,
  hands: readonly Side[],
  difficulties: Record<Difficulty, number>,
): Test | undefined {
  const check = model.state.checks.holding.find((one) => touches(one, hands));
  return check && checkTest(model, check, difficulties);
}
