import { groups } from "./groups.ts";
import { PIXI, type Point } from "./pixi.ts";
import { PreciseText } from "./precise-text.ts";
import type { Token } from "./token.ts";

interface Waypoint extends Point {
  measurement: { distance: number; cost: number };
}

/** The line and the length that show while this user drags a token. */
export class TokenRuler {
  readonly token: Token;
  #drawing: InstanceType<typeof PIXI.Graphics> | undefined;

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Waypoint): { width: number; color: number } {
    return { width: 6, color: 0xff9829 };
  }

  _getWaypointLabelContext({ measurement }: Waypoint, _state: object): object | undefined {
    return { cost: { total: measurement.cost.toFixed(1) } };
  }

  refresh([from, to]: readonly Point[]): void {
    this.#drawing?.destroy({ children: true });
    this.#drawing = undefined;
    const grid = this.token.document.parent?.grid;
    if (!from || !to || !grid) return;
    const distance = (Math.hypot(to.x - from.x, to.y - from.y) / grid.size) * grid.distance;
    const waypoint = { ...to, measurement: { distance, cost: distance } };
    const drawing = (this.#drawing = groups.controls.addChild(new PIXI.Graphics()));
    drawing.position.set(this.token.w / 2, this.token.h / 2);
    drawing.lineStyle(this._getSegmentStyle(waypoint)).moveTo(from.x, from.y).lineTo(to.x, to.y);
    if (!this._getWaypointLabelContext(waypoint, {})) return;
    const label = new PreciseText(`${distance.toFixed(1)} ${grid.units}`, PreciseText.getTextStyle({ fontSize: 32 }));
    drawing.addChild(label).position.set(to.x, to.y + this.token.h / 2);
  }
}
