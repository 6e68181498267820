import { along } from "../../rules/table/measure.ts";
import type { Point } from "../../rules/table/types.ts";
import { drawPill, stroke, traceArc } from "../pen.ts";
import { boardBounds, onScreen, zoom } from "../view.ts";
import { inCm, type Reach } from "./reaches.ts";

/** Each kind has its own dashes, in pixels of the screen, so that colour isn't all that tells them apart. */
const DASHES: Record<Reach["kind"], { on: number; off: number }> = {
  zone: { on: 4, off: 5 },
  taxa: { on: 60, off: 0 },
  charge: { on: 22, off: 9 },
  range: { on: 9, off: 13 },
};
const MOST_DASHES = 360;

/** Where a label may sit, best first: the top of its ring, then ever further round either side. */
const HEADINGS = Array.from({ length: 72 }, (_, index) => 180 + 5 * Math.ceil(index / 2) * (index % 2 ? 1 : -1));
const LABEL_SCALE = 0.78;
/** Foundry's controls and sidebar lie over the map's sides. */
const MARGIN = { x: 90, y: 24, sidebar: 350 };

interface Ring {
  kind: Reach["kind"];
  radius: number;
  label: PIXI.Container;
  /** The label's size on the screen. */
  width: number;
  height: number;
}

/** Labelled circles about a base. Their lines and words keep one size on the screen, whatever the zoom. */
export class Rings extends PIXI.Container {
  readonly #lines = this.addChild(new PIXI.Graphics());
  readonly #rings: Ring[];
  #drawnAt = 0;

  /** `radius` is the base's, in pixels, and `scale` the pixels to a centimetre. */
  constructor(reaches: readonly Reach[], radius: number, scale: number) {
    super();
    this.#rings = reaches.map(({ kind, name, cm }) => {
      const pill = { fill: "table-edge", ink: `ring-${kind}`, widest: 320 };
      const label = this.addChild(drawPill(`${name} ${inCm(cm)}`, pill));
      const [width, height] = [label.width * LABEL_SCALE, label.height * LABEL_SCALE];
      return { kind, radius: radius + cm * scale, label, width, height };
    });
  }

  centreOn({ x, y }: Point): void {
    this.position.set(x, y);
    if (this.#drawnAt !== zoom()) this.#drawLines();
    const taken: PIXI.Rectangle[] = [];
    for (const ring of this.#rings) this.#placeLabel(ring, taken);
  }

  #drawLines(): void {
    this.#drawnAt = zoom();
    const unit = 1 / this.#drawnAt;
    const lines = this.#lines.clear();
    for (const { kind, radius } of this.#rings) {
      const { on, off } = DASHES[kind];
      const count = Math.min(MOST_DASHES, Math.ceil((2 * Math.PI * radius) / ((on + off) * unit)));
      const step = (2 * Math.PI) / count;
      stroke(lines, { colour: `ring-${kind}`, width: 2 * unit, edge: unit }, () => {
        for (let dash = 0; dash < count; dash++) traceArc(lines, radius, dash * step, (dash + on / (on + off)) * step);
      });
    }
  }

  /** On a part of its ring that is on the screen, and clear of the other labels. */
  #placeLabel({ radius, label, width, height }: Ring, taken: PIXI.Rectangle[]): void {
    const board = boardBounds();
    const right = Math.min(board.right, window.innerWidth - MARGIN.sidebar);
    const boxAt = (degrees: number): PIXI.Rectangle => {
      const { x, y } = onScreen(along(this, degrees, radius));
      return new PIXI.Rectangle(x - width / 2, y - height / 2, width, height);
    };
    const isClear = (box: PIXI.Rectangle): boolean =>
      box.left >= board.left + MARGIN.x &&
      box.right <= right &&
      box.top >= board.top + MARGIN.y &&
      box.bottom <= board.bottom - MARGIN.y &&
      !taken.some((other) => other.intersects(box));
    const degrees = HEADINGS.find((candidate) => isClear(boxAt(candidate))) ?? 180;
    taken.push(boxAt(degrees));
    label.position.copyFrom(along({ x: 0, y: 0 }, degrees, radius));
    label.scale.set(LABEL_SCALE / zoom());
  }
}
