/** Lines and labels that read on any map: each is light, with a dark edge. */
import type { Point } from "../rules/table/types.ts";
import { themeColour } from "../theme.ts";

export interface Pen {
  /** The name of a colour of `styles/base/tokens.css`. */
  colour: string;
  width: number;
  /** How far the dark edge shows on each side. */
  edge: number;
}

/** `trace` runs twice, for the edge and for the line. */
export function stroke(graphics: PIXI.Graphics, { colour, width, edge }: Pen, trace: () => void): void {
  graphics.lineStyle({ width: width + 2 * edge, color: themeColour("table-edge"), alpha: 0.7 });
  trace();
  graphics.lineStyle({ width, color: themeColour(colour) });
  trace();
}

/** An arc about the origin, in radians. */
export function traceArc(graphics: PIXI.Graphics, radius: number, from: number, to: number): void {
  const steps = Math.ceil((to - from) / 0.03);
  graphics.moveTo(radius * Math.cos(from), radius * Math.sin(from));
  for (let step = 1; step <= steps; step++) {
    const angle = from + ((to - from) * step) / steps;
    graphics.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
}

/** A line with a tick across each end, as on a drawing's dimension. */
export function drawDimension(graphics: PIXI.Graphics, a: Point, b: Point, unit: number): void {
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const tick = { x: -6 * unit * Math.sin(angle), y: 6 * unit * Math.cos(angle) };
  stroke(graphics, { colour: "table-line", width: 2 * unit, edge: unit }, () => {
    graphics.moveTo(a.x, a.y).lineTo(b.x, b.y);
    for (const { x, y } of [a, b]) graphics.moveTo(x - tick.x, y - tick.y).lineTo(x + tick.x, y + tick.y);
  });
}

interface Pill {
  fill: string;
  ink: string;
  /** The text is squeezed to fit this. */
  widest?: number;
}

/** Words on a rounded plate 24 high, centred on the origin. */
export function drawPill(words: string, { fill, ink, widest = Infinity }: Pill): PIXI.Container {
  const style = { fontFamily: "Signika, sans-serif", fontSize: 30, fontWeight: "bold" as const };
  const text = new foundry.canvas.containers.PreciseText(words, { ...style, fill: themeColour(ink) });
  text.anchor.set(0.5);
  text.scale.set(Math.min(0.55, widest / text.width));
  const [width, height] = [text.width + 16, 24];
  const plate = new PIXI.Graphics()
    .lineStyle(1.5, themeColour(ink), 0.9)
    .beginFill(themeColour(fill))
    .drawRoundedRect(-width / 2, -height / 2, width, height, height / 2)
    .endFill();
  const pill = new PIXI.Container();
  pill.addChild(plate, text);
  return pill;
}
