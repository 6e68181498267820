/** What a poison or a disease is. The generator's rows are combinations of these fields, and a GM can make others. */
import type { Difficulty } from "../dice/test.ts";
import { ORGANS } from "../wounds/facts.ts";
import { RUNGS } from "../wounds/levels.ts";
import { type Length, shortest } from "./lengths.ts";

export const HAZARD_KINDS = ["poison", "disease"] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

export const DELIVERIES = ["inhaled", "injected", "touch", "wound"] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** In the order of 2d6, from 2. They only describe. */
export const SYMPTOMS = [
  "wasting",
  "blindness",
  "diarrhoea",
  "bloodySweat",
  "pain",
  "fever",
  "organWeakness",
  "vomiting",
  "chills",
  "cannibalism",
  "cardiacArrest",
] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export const HAZARD_LEVELS = [...RUNGS, "morte"] as const;

/** `organ` rolls for one. */
export const NECROSES = ["none", "tissue", "organ", ...ORGANS] as const;
export type Necrosis = (typeof NECROSES)[number];

export interface Hazard {
  kind: HazardKind;
  /** Null for a disease. */
  delivery: Delivery | null;
  /** Null for a poison. */
  symptom: Symptom | null;
  onset: Length;
  /** Added to the difficulty of resisting it, but not to that of curing it. */
  potency: number;
  level: (typeof HAZARD_LEVELS)[number];
  fadiga: number;
  paralysis: boolean;
  necrosis: Necrosis;
  interval: Length;
  difficulty: Difficulty;
}

export const reachesOrgans = ({ delivery }: Pick<Hazard, "delivery">): boolean =>
  delivery !== "injected" && delivery !== "touch";

/** Why it can't run, or null. Each flaw is the end of the string key `ULTENOR.Refusal.hazard.<flaw>`. */
export function flawOf(hazard: Hazard): "onset" | "interval" | "organ" | null {
  if (shortest(hazard.onset) === null) return "onset";
  if (!shortest(hazard.interval)) return "interval";
  return hazard.necrosis === "none" || hazard.necrosis === "tissue" || reachesOrgans(hazard) ? null : "organ";
}
