/** A base's rim, its four faces and its handle, drawn about its centre and facing down the screen. */
import { RADIANS } from "../../rules/table/plane.ts";
import { themeColour } from "../../theme.ts";
import { stroke, traceArc } from "../pen.ts";

/** A base, in the scene's pixels. */
export interface BaseSize {
  radius: number;
  /** The width of its rim, which grows more slowly than the base. */
  rim: number;
}

/** `scale` is the scene's pixels to a centimetre. */
export const baseSize = (radius: number, scale: number): BaseSize => ({
  radius,
  rim: 0.17 * Math.sqrt(radius * scale),
});

/** How far ahead of the centre the handle lies, and its radius. */
export const handleOf = ({ radius, rim }: BaseSize) => ({ ahead: radius + 2.3 * rim, size: 1.15 * rim });

/** Degrees from the front. The faces differ in shape as well as colour: the rear is broken, and the sides are thin. */
const FACES = [
  { colour: "table-front", weight: 0.72, arcs: [[-42, 42]] },
  {
    colour: "table-line",
    weight: 0.3,
    arcs: [
      [48, 132],
      [228, 312],
    ],
  },
  { colour: "table-rear", weight: 0.5, arcs: [138, 156, 174, 192, 210].map((from) => [from, from + 12] as const) },
] as const;

export function drawBase({ radius, rim }: BaseSize): PIXI.Graphics {
  const marks = new PIXI.Graphics();
  const middle = radius - rim / 2;
  const edge = themeColour("table-edge");
  marks.lineStyle(rim, edge, 0.92).drawCircle(0, 0, middle);
  for (const { colour, weight, arcs } of FACES) {
    marks.lineStyle(rim * weight, themeColour(colour));
    for (const [from, to] of arcs) traceArc(marks, middle, (from + 90) * RADIANS, (to + 90) * RADIANS);
  }
  return marks
    .lineStyle(rim * 0.22, edge)
    .beginFill(themeColour("table-front"))
    .drawPolygon(
      0,
      radius + 0.75 * rim,
      -1.45 * rim,
      radius - 1.75 * rim,
      0,
      radius - 1.15 * rim,
      1.45 * rim,
      radius - 1.75 * rim,
    )
    .endFill();
}

/** A knob ahead of the base, on a stretch of the track that it runs along. */
export function drawHandle(base: BaseSize): PIXI.Graphics {
  const { ahead, size } = handleOf(base);
  const handle = new PIXI.Graphics();
  const sweep = (2.6 * size) / ahead;
  stroke(handle, { colour: "table-line", width: size * 0.26, edge: size * 0.14 }, () => {
    traceArc(handle, ahead, Math.PI / 2 - sweep, Math.PI / 2 + sweep);
  });
  return handle
    .lineStyle(size * 0.28, themeColour("table-edge"))
    .beginFill(themeColour("table-front"))
    .drawCircle(0, ahead, size)
    .endFill();
}
