/** The same questions, put to @flatten-js/core. */
import Flatten from "@flatten-js/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hiddenShare } from "../../../module/rules/table/cover.ts";
import { OUTLINE_ERROR } from "../../../module/rules/table/edges.ts";
import { along, heading } from "../../../module/rules/table/measure.ts";
import { outlines, TEMPLATE_KINDS, victims } from "../../../module/rules/table/templates.ts";
import { Walls } from "../../../module/rules/table/walls.ts";
import { anyBase, anyPoint, anyReach, anyWall, HAIR, holds, lay, many, real, SIZES } from "./fixtures.ts";

const point = ({ x, y }) => Flatten.point(x, y);
const segment = (a, b) => Flatten.segment(point(a), point(b));
const meets = (line, walls) => walls.some(({ a, b }) => line.intersect(segment(a, b)).length > 0);

/** The default sizes, or any others that a world might set. */
const anySizes = fc.oneof(
  fc.constant(SIZES),
  fc.record(Object.fromEntries(Object.keys(SIZES).map((name) => [name, real(4, name.endsWith("Angle") ? 400 : 30)]))),
);

test.each(TEMPLATE_KINDS)("the victims of %s are the bases under its outline", (kind) => {
  const seen = new Set();
  const table = [anyReach, anySizes, anyBase(3), many(anyPoint(5), 5), many(anyBase(18), 30)];
  holds(
    fc.property(...table, (reach, sizes, user, [toward, ...onward], bases) => {
      const placement = lay(kind, reach, user, toward, onward);
      const polygons = outlines(placement, sizes).map((corners) => new Flatten.Polygon(corners.map(point)));
      expect(polygons.every((polygon) => polygon.isValid())).toBe(true);
      const [touched, whole] = [false, true].map((all) => victims(placement, sizes, bases, { whole: all }));
      bases.forEach((model, index) => {
        const centre = point(model);
        const depths = polygons.map((polygon) => {
          const cm = Math.min(...[...polygon.edges].map((edge) => centre.distanceTo(edge.shape)[0]));
          return polygon.contains(centre) ? cm : -cm;
        });
        const [depth, radius] = [Math.max(...depths), model.diameter / 2];
        if (Math.abs(Math.abs(depth) - radius) <= OUTLINE_ERROR) return;
        const answers = [touched.includes(index), whole.includes(index)];
        expect(answers).toEqual([depth > -radius, depth > radius]);
        seen.add(answers.join());
      });
    }),
    40,
  );
  expect(seen.size).toBe(3);
});

test("a line is blocked when it meets a wall", () => {
  holds(
    fc.property(many(anyWall(90), 4), anyPoint(120), anyPoint(120), (walls, a, b) => {
      expect(new Walls(walls).blocks(a, b)).toBe(meets(segment(a, b), walls));
    }),
    1000,
  );
});

test("a sliding base is stopped by a wall that its path comes within a radius of, just as it touches", () => {
  holds(
    fc.property(many(anyWall(40), 3), anyPoint(50), anyPoint(50), real(0.5, 8), (walls, from, to, radius) => {
      const clear = (shape) => Math.min(...walls.map(({ a, b }) => shape.distanceTo(segment(a, b))[0]));
      fc.pre(clear(point(from)) > radius + HAIR);
      const stopped = new Walls(walls).sweeps(from, to, radius);
      expect(stopped).toBe(clear(segment(from, to)) < radius);
      if (!stopped) return;
      const end = along(from, heading(from, to), new Walls(walls).stopsAfter(from, to, radius));
      expect([clear(point(end)), clear(segment(from, end))]).toEqual(Array(2).fill(expect.closeTo(radius, 5)));
    }),
    1000,
  );
});

test("the hidden share is the share of lines of sight that meet a wall", () => {
  const LINES = 200;
  holds(
    fc.property(many(anyWall(12), 2), anyPoint(15), anyBase(15), (walls, viewer, target) => {
      const hidden = Array.from({ length: LINES }, (_, line) => {
        const spot = along(target, heading(viewer, target) + 90, ((line + 0.5) / LINES - 0.5) * target.diameter);
        return meets(segment(viewer, spot), walls);
      });
      const sampled = hidden.filter(Boolean).length / LINES;
      expect(Math.abs(hiddenShare(viewer, target, new Walls(walls)) - sampled)).toBeLessThanOrEqual(2 / LINES);
    }),
  );
});
