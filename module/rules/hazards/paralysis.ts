import type { Part } from "../parts.ts";
import type { Body } from "../wounds/body-state.ts";
import { runningEffects } from "../wounds/course.ts";
import { paralysesBody } from "../wounds/faculties.ts";

const BONUS = 5;

/** What a melee attack, armed or not, gains on a target that can't move at all. */
export const againstParalysed = (target: Pick<Body, "wounds" | "conditions">, now: number): Part[] =>
  runningEffects(target, now).some(({ effect }) => paralysesBody(effect))
    ? [{ reason: "paralysedTarget", amount: BONUS }]
    : [];
