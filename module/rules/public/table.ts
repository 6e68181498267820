/** Measuring the table, for macros, modules and scripts. */
import { record, reject } from "../arguments.ts";
import * as measure from "../table/measure.ts";
import type { Base, Face, Point } from "../table/types.ts";

const finite = (name: string, value: unknown): number =>
  typeof value === "number" && Number.isFinite(value) ? value : reject(name, "a finite number", value);

function checkedPoint(name: string, value: unknown): Point {
  const { x, y } = record(name, value);
  return { x: finite(`${name}.x`, x), y: finite(`${name}.y`, y) };
}

function checkedBase(name: string, value: unknown): Base {
  const { diameter, elevation = 0, facing = 0 } = record(name, value);
  const base = {
    ...checkedPoint(name, value),
    diameter: finite(`${name}.diameter`, diameter),
    elevation: finite(`${name}.elevation`, elevation),
    facing: finite(`${name}.facing`, facing),
  };
  return base.diameter > 0 ? base : reject(`${name}.diameter`, "above 0", diameter);
}

/** In cm, from edge to edge, height included; never below 0. */
export const gap = (a: Base, b: Base): number => measure.gap(checkedBase("a", a), checkedBase("b", b));

/** The model's own face on which a point lies. A boundary belongs to the face nearer the front. */
export const quadrant = (model: Base, point: Point): Face =>
  measure.quadrant(checkedBase("model", model), checkedPoint("point", point));
