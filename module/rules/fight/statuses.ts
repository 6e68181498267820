/** What the statuses of a fight add to a model's figures. Each counts once, however many facts give it. */
import type { Part } from "../parts.ts";
import type { ModifierTarget } from "../terms.ts";
import type { BodyState } from "../wounds/body-state.ts";
import type { Status } from "../wounds/facts.ts";

export const SURPRISE = -4;

/** What Saque Rápido adds to initiative. */
export const QUICK_DRAW = 2;

/** Auxiliar's +1 is a house default. */
const MODIFIERS: Partial<Record<Status, Partial<Record<ModifierTarget, number>>>> = {
  surprised: { rolls: SURPRISE },
  stance: { defence: 1 },
  quickDraw: { initiative: QUICK_DRAW, attack: -2 },
  helped: { rolls: 1 },
  virtue: { damage: 2 },
};

export const hasStatus = ({ conditions }: BodyState, wanted: Status): boolean =>
  conditions.some(({ status }) => status === wanted);

/** Each part's reason is its status. */
export const statusModifiers = ({ conditions }: BodyState, target: ModifierTarget): Part[] =>
  conditions.flatMap(({ status }) => {
    const amount = MODIFIERS[status]?.[target];
    return amount === undefined ? [] : [{ reason: status, amount }];
  });

/** Whether any sum in a rule's input has an ally's help in it. */
export const drawsOnHelp = (input: unknown): boolean => JSON.stringify(input).includes('"reason":"helped"');
