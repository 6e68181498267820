/** No answer depends on where the table lies, how it is turned or how many pixels make a centimetre. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { previewDrag } from "../../../module/rules/table/drag.ts";
import { sighting } from "../../../module/rules/table/sighting.ts";
import { atCentre, victims } from "../../../module/rules/table/templates.ts";
import { DEFAULT_TABLE_RULES as rules } from "../../../module/rules/table/types.ts";
import { Walls } from "../../../module/rules/table/walls.ts";
import { anyKind, anyPoint, anyReach, holds, lay, many, real, SIZES } from "./fixtures.ts";

// Whole centimetres and eighths of a turn, so that exact boundaries come up all the time.
const whole = (span) => fc.noBias(fc.integer({ min: -span, max: span }));
const point = (span) => fc.record({ x: whole(span), y: whole(span) });
const model = (span) =>
  fc.record({
    x: whole(span),
    y: whole(span),
    diameter: fc.constantFrom(2, 2.5, 4),
    facing: whole(4).map((eighths) => eighths * 45),
    enemy: fc.boolean(),
  });
const segments = (span, count) => many(fc.record({ a: point(span), b: point(span) }), count);

const anyScene = fc.record({ degrees: real(0, 360), shift: anyPoint(2000), pixels: real(5, 300) });

/** Every point, facing and diameter in `value`, turned, shifted and taken through a scene's pixels and back. */
function moved(value, scene) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => moved(item, scene));
  const copy = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, moved(item, scene)]));
  if (!("x" in value)) return copy;
  const { degrees, shift, pixels } = scene;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const scaled = (cm, origin = 0) => (cm * pixels + origin * pixels) / pixels;
  copy.x = scaled(value.x * cos - value.y * sin, shift.x);
  copy.y = scaled(value.x * sin + value.y * cos, shift.y);
  if ("diameter" in value) Object.assign(copy, { diameter: scaled(value.diameter), facing: value.facing + degrees });
  return copy;
}

const nearly = (answers) =>
  Object.fromEntries(
    Object.entries(answers).map(([key, item]) => [key, typeof item === "number" ? expect.closeTo(item, 6) : item]),
  );

function invariant(table, read) {
  holds(
    fc.property(fc.record(table), anyScene, (laid, scene) => {
      expect(read(moved(laid, scene))).toEqual(nearly(read(laid)));
    }),
    1000,
  );
}

test("distances, faces, sight and cover", () => {
  invariant({ viewer: model(5), target: model(5), walls: segments(5, 2) }, ({ viewer, target, walls }) =>
    sighting(viewer, target, { vision: { angle: 180, range: 6 }, walls: new Walls(walls), rules }),
  );
});

test("lines and sweeps", () => {
  invariant({ from: point(4), to: point(4), walls: segments(4, 1) }, ({ from, to, walls }) => ({
    blocks: new Walls(walls).blocks(from, to),
    sweeps: new Walls(walls).sweeps(from, to, 1),
  }));
});

test("victims", () => {
  const table = { kind: anyKind, reach: anyReach, user: model(2), path: many(point(2), 5), bases: many(model(14), 30) };
  invariant(table, ({ kind, reach, user, path: [toward, ...onward], bases }) => {
    const placement = lay(
      kind,
      reach,
      user,
      toward,
      onward.filter(({ x, y }) => x !== toward.x || y !== toward.y),
    );
    return {
      touched: victims(placement, SIZES, bases),
      whole: victims(placement, SIZES, bases, { whole: true }),
      centre: atCentre(placement, bases),
    };
  });
});

test("charges and drags", () => {
  const table = { mover: model(7), destination: point(3), others: many(model(5), 4), walls: segments(9, 1) };
  invariant(table, ({ walls, ...drag }) => {
    const screens = { moveWalls: new Walls(walls), sightWalls: new Walls(walls) };
    const pace = { taxa: 3, movesMade: 0, vision: { angle: 180, range: 60 } };
    const { enemy, charge, distance, cost } = previewDrag({ ...drag, ...screens, ...pace, rules });
    return { enemy, reason: charge?.reason, distance, actions: cost?.actions };
  });
});
