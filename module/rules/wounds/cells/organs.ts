import type { Organ } from "../facts.ts";
import { ferido, injuriado, muito, type Cell } from "./cell.ts";
import { fatigue, harmed } from "./words.ts";

export const ORGAN_CELLS: Record<Organ, Cell> = {
  stomach: injuriado(harmed("stomach")),
  kidneys: ferido(harmed("kidneys"), fatigue(2)),
  pancreas: muito(harmed("pancreas"), fatigue(2)),
  liver: injuriado(harmed("liver"), fatigue(2)),
};

export function organOn(face: number): Organ {
  if (face <= 4) return face <= 2 ? "stomach" : "kidneys";
  return face === 5 ? "pancreas" : "liver";
}
