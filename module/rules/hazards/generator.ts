/** The tables that make a poison or a disease. */
import type { Rule } from "../dice/request.ts";
import { type Hazard, type HazardKind, reachesOrgans, SYMPTOMS } from "./hazard.ts";
import { lengthOf } from "./lengths.ts";

export type Row = Partial<Hazard>;
export type ColumnId = "delivery" | "symptom" | "onset" | "potency" | "effect" | "interval" | "difficulty";

export interface Column {
  id: ColumnId;
  /** How many d6 are summed. The first row is that of the lowest sum. */
  dice: 1 | 2;
  rows: readonly Row[];
}

const column = (id: ColumnId, rows: readonly Row[]): Column => ({ id, dice: 1, rows });

const valued = <Key extends ColumnId & keyof Hazard>(id: Key, values: readonly Hazard[Key][]): Column =>
  column(
    id,
    values.map((value) => ({ [id]: value })),
  );

export const POTENCIES = [0, 2, 3, 5, 7, 9] as const;

const ONSET = valued("onset", [
  lengthOf(0),
  lengthOf(1),
  lengthOf("1d3", "turno"),
  lengthOf("1d3"),
  lengthOf("1d6"),
  lengthOf(1, "day"),
]);
const POTENCY = valued("potency", POTENCIES);
const INTERVAL = valued(
  "interval",
  ["1", "1d3", "1d6", "1d6+2", "2d6", "2d6+1"].map((amount) => lengthOf(amount)),
);
const DIFFICULTY = valued("difficulty", ["muitoFacil", "muitoFacil", "facil", "moderado", "dificil", "muitoDificil"]);

const POISON_EFFECT = column("effect", [
  { level: "injuriado" },
  { level: "ferido" },
  { fadiga: 1 },
  { paralysis: true },
  { level: "muitoFerido", fadiga: 1 },
  { necrosis: "tissue" },
]);

const DISEASE_EFFECT = column("effect", [
  { level: "ferido" },
  { level: "muitoFerido" },
  { fadiga: 2 },
  { paralysis: true },
  { level: "incapacitado", fadiga: 3 },
  { level: "morte" },
]);

const DELIVERY = valued("delivery", ["inhaled", "inhaled", "injected", "touch", "wound", "wound"]);

/** In the order in which they are rolled. */
export const COLUMNS: Record<HazardKind, readonly Column[]> = {
  poison: [DELIVERY, ONSET, POTENCY, POISON_EFFECT, INTERVAL, DIFFICULTY],
  disease: [{ ...valued("symptom", SYMPTOMS), dice: 2 }, ONSET, POTENCY, DISEASE_EFFECT, INTERVAL, DIFFICULTY],
};

/** What a row leaves unsaid. */
export const HARMLESS_HAZARD: Readonly<Omit<Hazard, "kind">> = {
  delivery: null,
  symptom: null,
  onset: lengthOf(0),
  potency: 0,
  level: "none",
  fadiga: 0,
  paralysis: false,
  necrosis: "none",
  interval: lengthOf(1),
  difficulty: "moderado",
};

/** Rolls each column that isn't chosen. House: a rolled necrosis takes an organ where the delivery lets it. */
export function* generate(kind: HazardKind, chosen: Partial<Record<ColumnId, Row>> = {}): Rule<Hazard> {
  const hazard: Hazard = { ...HARMLESS_HAZARD, kind };
  for (const { id, dice, rows } of COLUMNS[kind]) {
    let row = chosen[id];
    if (!row) {
      const faces = yield { kind: "dice", count: dice, purpose: "hazardColumn" };
      row = rows[faces.reduce((sum, face) => sum + face - 1, 0)];
      if (row?.necrosis && reachesOrgans(hazard)) row = { necrosis: "organ" };
    }
    Object.assign(hazard, row);
  }
  return hazard;
}
