import type { BodyState } from "../wounds/body-state.ts";
import type { Influence } from "./influence.ts";

/** A body's state, less the actions and faculties that influences take from it. Its own reasons come first. */
export function influenced(state: BodyState, influences: readonly Influence[]): BodyState {
  if (influences.length === 0) return state;
  const { can } = state;
  const reason = influences.find(({ cannotAct }) => cannotAct)?.cannotAct;
  const lost = influences.flatMap(({ loses = [] }) => loses);
  return {
    ...state,
    cannotAct: state.cannotAct ?? (reason ? `other.${reason}` : null),
    helpless: state.helpless || influences.some(({ helpless }) => helpless),
    can: {
      ...can,
      walk: can.walk && !lost.includes("walk"),
      hold: { left: can.hold.left && !lost.includes("left"), right: can.hold.right && !lost.includes("right") },
    },
  };
}
