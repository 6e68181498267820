import type { Label, Part } from "../parts.ts";
import type { ModifierTarget, Side } from "../terms.ts";

/** What something besides its wounds and traits does to a model, such as a condition of an optional rule set. */
export interface Influence {
  label: Label;
  modifiers?: Partial<Record<ModifierTarget, number>>;
  /** The end of the string keys `ULTENOR.CannotAct.other.<reason>` and `ULTENOR.Refusal.cannotAct.other.<reason>`. */
  cannotAct?: string;
  helpless?: boolean;
  /** Its walking, or its use of a hand. */
  loses?: ("walk" | Side)[];
  /** Whether it can't roll a defence. */
  defenceless?: boolean;
  /** What stands in for its passive defence. */
  passive?: Part[];
  /** Whether only magical damage touches it. */
  intangible?: boolean;
}
