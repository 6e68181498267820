import type { Test } from "../dice/test.ts";
import { modifiersOf } from "../model/figures.ts";
import type { Model } from "../model/model.ts";
import type { Part } from "../parts.ts";

/** 2d6 at 6+. It is no skill roll, so wounds leave it alone; what lowers every roll lowers it too. */
export const activationTest = (model: Model, effort: readonly Part[]): Test => ({
  roller: {
    rank: 0,
    parts: [
      ...model.state.penalties.rolls.filter(({ reason }) => reason === "woundFadiga"),
      ...modifiersOf(model, "rolls"),
      ...effort,
    ],
  },
  difficulty: [],
});
