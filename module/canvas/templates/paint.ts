/** How templates are drawn. All is in the scene's pixels. */
import { along, heading } from "../../rules/table/measure.ts";
import { distance } from "../../rules/table/plane.ts";
import type { Point } from "../../rules/table/types.ts";
import { themeColour } from "../../theme.ts";
import { stroke } from "../pen.ts";
import { addOverlay } from "../view.ts";

type Graphics = PIXI.Graphics;

/** Above the tokens, and gone with the scene. */
export const addSheet = (name: string): Graphics =>
  addOverlay(Object.assign(new PIXI.Graphics(), { name: `ultenor.${name}` }));

export class Painter {
  readonly #sheet: Graphics;
  readonly #scale: number;

  /** Clears the sheet. `scale` is the scene's pixels to a cm. */
  constructor(sheet: Graphics, scale: number) {
    this.#sheet = sheet.clear();
    this.#scale = scale;
  }

  #stroke(colour: string, cm: number, trace: () => void): void {
    stroke(this.#sheet, { colour, width: cm * this.#scale, edge: 0.04 * this.#scale }, trace);
    this.#sheet.lineStyle(0);
  }

  #fill(colour: string, alpha: number, trace: () => void): void {
    this.#sheet.beginFill(themeColour(colour), alpha);
    trace();
    this.#sheet.endFill();
  }

  #line(colour: string, cm: number, a: Point, b: Point): void {
    this.#stroke(colour, cm, () => this.#sheet.moveTo(a.x, a.y).lineTo(b.x, b.y));
  }

  /** A `hollow` one is where a marker was aimed, or where it can't be laid. */
  shape(polygons: readonly Point[][], { hollow = false } = {}): void {
    const trace = (): void => {
      for (const corners of polygons) this.#sheet.drawPolygon(corners.flatMap(({ x, y }) => [x, y]));
    };
    if (!hollow) this.#fill("template", 0.3, trace);
    this.#stroke(hollow ? "table-line" : "template", hollow ? 0.06 : 0.16, trace);
  }

  /** A plus at a marker's centre, or a larger X where it can't be laid. */
  cross(at: Point, { refused = false } = {}): void {
    const [turn, arm] = refused ? [45, 0.9 * this.#scale] : [0, 0.35 * this.#scale];
    for (const degrees of [turn, turn + 90]) {
      this.#line(
        refused ? "table-rear" : "table-line",
        refused ? 0.18 : 0.07,
        along(at, degrees, arm),
        along(at, degrees, -arm),
      );
    }
  }

  arrow(from: Point, to: Point): void {
    const barb = Math.min(0.6 * this.#scale, distance(from, to));
    if (barb === 0) return;
    const [left, right] = [along(to, heading(to, from) - 28, barb), along(to, heading(to, from) + 28, barb)];
    this.#stroke("table-line", 0.09, () => {
      this.#sheet.moveTo(from.x, from.y).lineTo(to.x, to.y);
      this.#sheet.moveTo(left.x, left.y).lineTo(to.x, to.y).lineTo(right.x, right.y);
    });
  }

  range({ x, y }: Point, radius: number): void {
    this.#stroke("ring-range", 0.05, () => this.#sheet.drawCircle(x, y, radius));
  }

  /** Lights a base up. An ally's is in the warning colour, and carries a warning sign. */
  model({ x, y }: Point, radius: number, ally: boolean): void {
    const colour = ally ? "ally" : "table-line";
    const ring = (): unknown => this.#sheet.drawCircle(x, y, radius);
    this.#fill(colour, 0.25, ring);
    this.#stroke(colour, 0.16, ring);
    if (!ally) return;
    const size = 0.75 * this.#scale;
    const sign = along({ x, y }, 225, radius);
    const corners = [60, 180, 300].map((degrees) => along(sign, degrees, size)).flatMap((at) => [at.x, at.y]);
    const triangle = (): unknown => this.#sheet.drawPolygon(corners);
    this.#stroke(colour, 0.06, triangle);
    this.#fill(colour, 1, triangle);
    this.#fill("table-edge", 1, () => {
      this.#sheet.drawRect(sign.x - size * 0.08, sign.y - size * 0.55, size * 0.16, size * 0.58);
      this.#sheet.drawCircle(sign.x, sign.y + size * 0.24, size * 0.1);
    });
  }
}
