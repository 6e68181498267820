import { die, type Rule } from "../dice/request.ts";

export interface Scatter {
  /** Whether the scatter die showed a hit. An arrow can drift 0 cm too. */
  hit: boolean;
  heading: number;
  cm: number;
}

/** What a d6 shows as the scatter die: 5 and 6 are its hits. */
export const scatterFace = (face: number): "hit" | "arrow" => (face >= 5 ? "hit" : "arrow");

/** Read as the digits of one number, three d6 give 216 headings, all equally likely. */
const DIRECTION_DICE = 3;

/** The scatter die, then on an arrow its direction and `2d6 − reduction` cm. `forced` always drifts the whole 2d6. */
export function* scatter(reduction: number, { forced = false }: { forced?: boolean } = {}): Rule<Scatter> {
  if (!forced && scatterFace(yield* die(6, "scatter")) === "hit") return { hit: true, heading: 0, cm: 0 };
  const digits = yield { kind: "dice", count: DIRECTION_DICE, purpose: "direction" };
  const drift = yield { kind: "dice", count: 2, purpose: "drift" };
  const direction = digits.reduce((number, face) => number * 6 + face - 1, 0);
  const cm = drift.reduce((sum, face) => sum + face, forced ? 0 : -reduction);
  return { hit: false, heading: (direction * 360) / 6 ** DIRECTION_DICE, cm: Math.max(0, cm) };
}
