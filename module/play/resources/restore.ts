/** The GM gives resources back, or takes them, for several models on one card. */
import { clockCombat } from "../../documents/combat.ts";
import { findActor } from "../../documents/find.ts";
import { Refusal } from "../../refusal.ts";
import { type Patient, withBody } from "../../rules/healing/patient.ts";
import { easeableFrom, eased } from "../../rules/healing/relief.ts";
import { currentStay } from "../../rules/healing/stays.ts";
import { SECONDS } from "../../rules/terms.ts";
import type { Party } from "../../secrets.ts";
import { noDice, type Procedure } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { patientChanges, patientOf } from "../healing/patient.ts";
import { typedNumber } from "../procedures/typed.ts";
import { refillMana, shiftCorrupcao, shiftVirtude } from "./pools.ts";
import { reforge } from "./repair.ts";

export interface RestoreIntent {
  /** A hidden one is named to GMs alone. */
  parties: (Party & { hidden: boolean })[];
  refillMana: boolean;
  refillVirtude: boolean;
  /** Whether a smith repairs every weapon and piece of armour. */
  smith: boolean;
  fadiga: number;
  corrupcao: number;
  /** Of rest. They pass on the clock, and as a house default each takes off a level of Fadiga. */
  hours: number;
}

/** Each hour does what one in the infirmary does. The clock plays those of a model that is lying there already. */
function afterRest(actor: Actor.Implementation, { fadiga, hours }: RestoreIntent): Patient {
  const from = game.time.worldTime;
  let patient = withBody(patientOf(actor), { fadiga: Math.max(0, actor.body.fadiga + typedNumber(fadiga)) });
  for (let hour = 1; hour <= hours && !currentStay(actor.body, from); hour++) {
    const at = from + hour * SECONDS.hour;
    if (easeableFrom(patient.body, at) === Infinity) break;
    patient = eased(patient, at);
  }
  return patient;
}

function changesFor(actor: Actor.Implementation, intent: RestoreIntent): Change[] {
  return [
    ...(intent.refillMana ? refillMana(actor) : []),
    ...(intent.refillVirtude ? shiftVirtude(actor, actor.system.resources.virtude.max) : []),
    // Rest creates no fact, so none needs the card's id.
    ...patientChanges("", actor, afterRest(actor, intent)),
    ...shiftCorrupcao(actor, typedNumber(intent.corrupcao)),
    ...(intent.smith ? reforge(actor) : []),
  ];
}

function changesOf(intent: RestoreIntent): Change[] {
  if (typedNumber(intent.hours) < 0) throw new Refusal("unreadable");
  const actors = intent.parties.flatMap(({ uuid }) => findActor(uuid) ?? []).filter((actor) => actor.isUltenor);
  if (actors.length === 0) throw new Refusal("restore.nobody");
  const from = game.time.worldTime;
  const rest: Change[] = intent.hours > 0 ? [{ op: "time", from, to: from + intent.hours * SECONDS.hour }] : [];
  return [...actors.flatMap((actor) => changesFor(actor, intent)), ...rest];
}

export const restore: Procedure<RestoreIntent, object, null> = {
  kind: "restore",
  gmOnly: true,
  rule: noDice,

  prepare(_cast, intent) {
    if (changesOf(intent).length === 0) throw new Refusal("restore.nothing");
    if (intent.hours > 0 && clockCombat()) throw new Refusal("combatMovesClock");
    return {};
  },

  plan: ({ intent }) => ({ changes: changesOf(intent) }),
};
