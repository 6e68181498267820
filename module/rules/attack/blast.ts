/** An attack on an area: where it comes down, and what it does to each model there. */
import type { Rule } from "../dice/request.ts";
import { passed, test, type Test, type TestResult } from "../dice/test.ts";
import { type Part, totalOf } from "../parts.ts";
import { scatter, type Scatter } from "../table/scatter.ts";
import type { WoundOptions } from "../wounds/body-state.ts";
import type { Impact } from "./damage.ts";
import { type Gate, type GateRoll, isPassed, rollGates } from "./gates.ts";
import { harm, type Harm, type Victim } from "./harm.ts";

/** What is rolled before a template comes down. A gabarito needs none of it but the grip. */
export interface Launch {
  /** The test that an injured arm must pass to keep hold of the weapon. */
  grip: Test | null;
  test: Test | null;
  /** What is taken off the 2d6 of a scatter; null if it can't scatter. */
  steadiness: Part | null;
}

export type Drift = Pick<Scatter, "heading" | "cm">;

export interface Flight {
  grip: TestResult | null;
  test: TestResult | null;
  scatter: Scatter | null;
  /** From where it was aimed to where it lands. Null when the attack is lost, as when the grip failed. */
  drift: Drift | null;
  /** Those that were rolled, if any were. */
  gates?: GateRoll[];
}

/** House default: after a failed test there is no scatter die, and the marker drifts the whole 2d6. */
export function* fly(launch: Launch): Rule<Flight> {
  const grip = launch.grip && (yield* test(launch.grip));
  if (grip && !passed(grip)) return { grip, test: null, scatter: null, drift: null };
  const result = launch.test && (yield* test(launch.test));
  const forced = result !== null && !passed(result);
  const thrown = launch.steadiness && (yield* scatter(launch.steadiness.amount, { forced }));
  return { grip, test: result, scatter: thrown, drift: { heading: thrown?.heading ?? 0, cm: thrown?.cm ?? 0 } };
}

/** What is the same for every victim. */
export interface Payload extends Pick<Impact, "damage" | "type" | "magical" | "potencia" | "ongoing"> {
  /** Whether only the model at the centre takes it all, and the others half. */
  halves: boolean;
  at: number;
  options: WoundOptions;
}

/** One victim. A card holds many, so what is usual is left out. */
export interface Exposed extends Partial<Pick<Impact, "armour" | "toughness">>, Pick<Victim, "earlier"> {
  centre?: true;
  leftHanded?: true;
  /** The dice that the damage must pass to reach it. */
  gates?: Gate[];
}

/** A half is rounded down, before RD. */
function impactOn({ damage, type, magical, potencia, ongoing, halves }: Payload, exposed: Exposed): Impact {
  const { centre, armour = [], toughness = [] } = exposed;
  const full = totalOf(damage);
  const half = halves && !centre ? [{ reason: "halved", amount: Math.floor(full / 2) - full }] : [];
  return { damage: [...damage, ...half], type, magical, potencia, armour, toughness, ...(ongoing && { ongoing }) };
}

export const asVictim = ({ at, options }: Payload, { leftHanded, earlier }: Exposed): Victim => ({
  at,
  options,
  earlier,
  primaryHand: leftHanded ? "left" : "right",
});

/** One hit for each, in order, with its own gates, location and wound dice. Nobody defends. */
export function* burst(payload: Payload, victims: readonly Exposed[]): Rule<Harm[]> {
  const harms: Harm[] = [];
  for (const victim of victims) {
    const impact = impactOn(payload, victim);
    const stops = (yield* rollGates(victim.gates)).filter((gate) => !isPassed(gate));
    const stopped = stops.map(({ needs: _needs, face: _face, ...label }) => ({
      reason: "named",
      ...label,
      amount: -totalOf(impact.damage),
    }));
    harms.push(yield* harm({ ...impact, damage: [...impact.damage, ...stopped] }, asVictim(payload, victim)));
  }
  return harms;
}
