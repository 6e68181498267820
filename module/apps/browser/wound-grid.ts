/** The wound table of one damage type: a row for each damage, and a column for each location. */
import { type DamageType, isLocated, type Level, type Location } from "../../rules/terms.ts";
import { describeCell } from "../../rules/wounds/describe.ts";
import type { Translate } from "../../rules/wounds/phrases.ts";
import { cellAt, LAST_ROW } from "../../rules/wounds/table.ts";

const FROM_THE_TOP: Location[] = ["head", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg"];

export const locationsFor = (type: DamageType): (Location | null)[] => (isLocated(type) ? FROM_THE_TOP : [null]);

export interface GridCell {
  location: Location | null;
  damage: number;
  level: Level;
  title: string;
  lines: string[];
}

export function gridCell(type: DamageType, location: Location | null, damage: number, t: Translate): GridCell {
  const { title, lines } = describeCell(type, location, damage, t);
  return { location, damage, level: cellAt(type, location, damage).level, title, lines: lines.map(({ text }) => text) };
}

export const woundGrid = (type: DamageType, t: Translate): GridCell[][] =>
  Array.from({ length: LAST_ROW }, (_, row) => locationsFor(type).map((where) => gridCell(type, where, row + 1, t)));
