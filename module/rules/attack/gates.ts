import { die, type Rule } from "../dice/request.ts";
import type { Label } from "../parts.ts";

/** A d6 that an attack must also pass, once it has hit. */
export interface Gate extends Label {
  /** The lowest face that lets it through. */
  needs: number;
}

export interface GateRoll extends Gate {
  face: number;
}

export const isPassed = ({ face, needs }: GateRoll): boolean => face >= needs;

/** In order, as far as the first that stops the attack. */
export function* rollGates(gates: readonly Gate[] = []): Rule<GateRoll[]> {
  const rolls: GateRoll[] = [];
  for (const gate of gates) if (rolls.every(isPassed)) rolls.push({ ...gate, face: yield* die(6, "gate") });
  return rolls;
}

export const areAllPassed = (rolls: readonly GateRoll[] = []): boolean => rolls.every(isPassed);

export const gateChance = (gates: readonly Gate[] = []): number =>
  gates.reduce((chance, { needs }) => (chance * (7 - needs)) / 6, 1);
