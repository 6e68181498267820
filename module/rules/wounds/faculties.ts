import type { Side } from "../terms.ts";
import type { Faculties } from "./body-state.ts";
import type { Running } from "./course.ts";
import { ARM_PARTS, LEG_PARTS, type BodyPart, type Effect, type Faculty } from "./facts.ts";

const among = (parts: readonly BodyPart[], part: BodyPart | null): boolean => part !== null && parts.includes(part);

/** Paralysis of the legs alone leaves a model able to act and to defend itself. */
export const paralysesBody = ({ kind, subject, part }: Effect): boolean =>
  kind === "condition" && subject === "paralysed" && !among(LEG_PARTS, part);

function takesAway(effect: Effect): readonly (Faculty | Effect["subject"])[] {
  const { kind, subject, part } = effect;
  if (subject === "severed" || subject === "limb") {
    if (among(ARM_PARTS, part)) return ["hold"];
    return among(LEG_PARTS, part) ? ["walk"] : [];
  }
  if (subject === "paralysed") return paralysesBody(effect) ? ["hold", "stand"] : ["stand"];
  if (subject === "blind") return ["sight"];
  if (subject === "deaf") return ["hearing"];
  return kind === "disable" ? [subject] : [];
}

export function facultiesOf(running: readonly Running[]): Faculties {
  const lost = { left: new Set<Effect["subject"]>(), right: new Set<Effect["subject"]>() };
  for (const { effect } of running) {
    for (const faculty of takesAway(effect)) {
      if (effect.side !== "right") lost.left.add(faculty);
      if (effect.side !== "left") lost.right.add(faculty);
    }
  }
  const has = (faculty: Faculty, side: Side): boolean => !lost[side].has(faculty);
  const whole = (faculty: Faculty): boolean => has(faculty, "left") && has(faculty, "right");
  const either = (faculty: Faculty): boolean => has(faculty, "left") || has(faculty, "right");
  return {
    hold: { left: has("hold", "left"), right: has("hold", "right") },
    walk: whole("walk") && whole("stand"),
    stand: whole("stand"),
    see: either("sight"),
    hear: either("hearing"),
    speak: whole("speak"),
    eat: whole("eat"),
    testIntelecto: whole("think"),
  };
}
