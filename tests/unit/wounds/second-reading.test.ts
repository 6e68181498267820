import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DAMAGE_TYPES, isLocated, type DamageType, type Location } from "../../../module/rules/terms.ts";
import { ORGAN_CELLS, organOn } from "../../../module/rules/wounds/cells/organs.ts";
import { bodyState, checkOutcome, inflict, type Body } from "./rules.ts";
import { cellAt } from "../../../module/rules/wounds/table.ts";
import { writeCell } from "./second-reading-notation.ts";

const ZONES: Record<string, Location[]> = {
  head: ["head"],
  torso: ["torso"],
  arm: ["leftArm", "rightArm"],
  leg: ["leftLeg", "rightLeg"],
};
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const CELLS = DAMAGE_TYPES.flatMap((type) => {
  const tables = isLocated(type)
    ? Object.entries(ZONES).map(([zone, locations]) => ({ table: `${zone} ${type}`, locations }))
    : [{ table: type, locations: [null] }];
  return tables.flatMap((table) => upTo(20).map((row) => ({ ...table, type, row, name: `${table.table} ${row}` })));
});
const ORGAN_FACES = upTo(6);

/** Spells out the notation's shorthands, one effect to an entry. */
function expand(effect: string): string[] {
  if (effect === "-") return [];
  const [head = "", ...rest] = effect.split(" ");
  if (head === "stunned") return [effect, ["stun -1", ...rest].join(" ")];
  const heads = head === "all" ? "agility,strength,intellect,presence,perception" : head;
  return heads.split(",").map((each) => [each, ...rest].join(" "));
}

const LINES = readFileSync(new URL("second-reading.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => {
    const [name = "", effects = ""] = line.split(": ");
    return [name, effects.split("; ").flatMap(expand).sort()] as const;
  });
const READING = new Map(LINES);

/** Deals the wound, with every die showing 1, and fails the checks that it calls for. */
function failure(type: DamageType, location: Location | null, damage: number) {
  const rule = inflict({ type, location, damage, magical: false, at: 0, primaryHand: "right" });
  let step = rule.next();
  while (!step.done) step = rule.next([1]);
  const body: Body = {
    attributes: { agilidade: 20, forca: 20, intelecto: 20, porte: 20, percepcao: 20 },
    absent: [],
    primaryHand: "right",
    fadiga: 0,
    wounds: step.value.wounds.map((wound, index) => ({ ...wound, id: `wound${index}`, blow: "blow" })),
    conditions: [],
    deathNeedsConfirmation: false,
  };
  const checks = Object.values(bodyState(body, 0).checks).flat();
  expect(checks).toHaveLength(1);
  return checks.flatMap((check) => checkOutcome(body, check, false, 0).created.flatMap(({ effects }) => effects));
}

describe("the wound tables agree with a second reading", () => {
  it("has one line for each of the 340 cells and each face of the organ die", () => {
    const names = [...CELLS.map(({ name }) => name), ...ORGAN_FACES.map((face) => `organ ${face}`)];
    expect(CELLS).toHaveLength(340);
    expect(LINES.map(([name]) => name).sort()).toEqual(names.sort());
  });

  it.each(CELLS.map((cell) => [cell.name, cell] as const))("%s", (name, { table, type, locations, row }) => {
    for (const location of locations) {
      const shipped = writeCell(cellAt(type, location, row), { table, failure: () => failure(type, location, row) });
      expect(shipped.sort()).toEqual(READING.get(name));
    }
  });

  it.each(ORGAN_FACES)("organ %i", (face) => {
    const organ = organOn(face);
    const shipped = [organ, ...writeCell(ORGAN_CELLS[organ], { table: "organ", failure: () => [] })];
    expect(shipped.sort()).toEqual(READING.get(`organ ${face}`));
  });
});
