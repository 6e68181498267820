/** A template from the first die to the last wound. */
import type { Rule } from "../dice/request.ts";
import { passed, test, type Test } from "../dice/test.ts";
import { withDie } from "../magic/damage.ts";
import { burst, type Exposed, type Flight, fly, type Launch, type Payload } from "./blast.ts";
import { areAllPassed, type Gate, rollGates } from "./gates.ts";
import type { Harm } from "./harm.ts";

export interface Area {
  /** A test, such as a spell's, without which nothing comes down. */
  attempt?: Test;
  launch: Launch;
  /** Rolled last of all that comes before the victims. If one stops it, nothing comes down. */
  gates?: Gate[];
  /** Null for a template that deals no damage. */
  payload: Payload | null;
  /** Whether 1d6 is added to the damage. One roll serves for every victim. */
  die?: true;
}

export interface Impacts {
  /** With its die rolled. Null too when nothing came down. */
  payload: Payload | null;
  harms: Harm[];
}

function* attempted({ attempt, launch }: Area): Rule<Flight> {
  if (!attempt) return yield* fly(launch);
  const result = yield* test(attempt);
  if (!passed(result)) return { grip: null, test: result, scatter: null, drift: null };
  return { ...(yield* fly(launch)), test: result };
}

/** All that is rolled before anyone knows who is under it. */
export function* loose(area: Area): Rule<Flight> {
  const flight = yield* attempted(area);
  if (!area.gates || !flight.drift) return flight;
  const gates = yield* rollGates(area.gates);
  return { ...flight, gates, drift: areAllPassed(gates) ? flight.drift : null };
}

/** What a template that has come down does to those under it. */
export function* fall({ payload, die }: Area, victims: readonly Exposed[]): Rule<Impacts> {
  if (!payload) return { payload, harms: [] };
  const rolled = die ? yield* withDie(payload) : payload;
  return { payload: rolled, harms: yield* burst(rolled, victims) };
}
