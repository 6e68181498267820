/** Whom the infirmary looks after. */
import { allActors } from "../../documents/find.ts";
import { liveExposures } from "../../rules/hazards/cure.ts";
import { forecast } from "../../rules/healing/forecast.ts";
import { currentStay } from "../../rules/healing/stays.ts";
import { woundOptions } from "../../settings.ts";
import { patientOf } from "../healing/patient.ts";

/** The players' models, and any other that is poisoned, diseased or resting. */
export const wardsAt = (at: number): Actor.Implementation[] =>
  allActors().filter(
    (actor) =>
      actor.isUltenor &&
      (actor.hasPlayerOwner ||
        (!actor.model.state.dead && (!!currentStay(actor.body, at) || liveExposures(patientOf(actor), at).length > 0))),
  );

/** When something next happens to one of them; Infinity if nothing will. */
export const nextEventAt = (at: number): number =>
  wardsAt(at).reduce(
    (next, actor) => Math.min(next, forecast(patientOf(actor), at, woundOptions())[0]?.at ?? next),
    Infinity,
  );
