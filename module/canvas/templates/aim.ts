/** A template in the hand: where the pointer and the keys have put it. All is in cm. */
import { isWorn, rounded, userOf } from "../../play/areas/laying.ts";
import type { Order } from "../../play/areas/procedure.ts";
import { baseOf } from "../../play/table/bases.ts";
import { templateSizes } from "../../play/table/settings.ts";
import { Refusal } from "../../refusal.ts";
import { along, heading } from "../../rules/table/measure.ts";
import { distance } from "../../rules/table/plane.ts";
import { aim, isGabarito, nextStormMarker, type Placement, STORM_MARKERS } from "../../rules/table/templates.ts";
import type { Base, Point } from "../../rules/table/types.ts";

export class Aim {
  readonly #order: Order;
  /** The markers of a Tempestade that are already down. */
  readonly #laid: Point[] = [];
  /** That of a gabarito which is nobody's, and so follows the pointer. */
  #heading = 270;

  pointer: Point;

  constructor(order: Order, pointer: Point) {
    this.#order = order;
    this.pointer = pointer;
  }

  /** The base that it sits on. */
  get #seat(): Base | null {
    if (!isWorn(this.#order, this.#order.kind)) return null;
    const user = userOf(this.#order);
    if (!user) throw new Refusal("gone.actor");
    return baseOf(user);
  }

  get markersLaid(): number {
    return this.#laid.length;
  }

  get placement(): Placement {
    const { kind, reach } = this.#order;
    const [seat, last] = [this.#seat, this.#laid.at(-1)];
    if (isGabarito(kind)) {
      return rounded(
        seat ? aim(kind, reach, seat, this.pointer) : { kind, reach, ...this.pointer, heading: this.#heading },
      );
    }
    const { x, y } = last ? nextStormMarker(last, this.pointer, templateSizes()) : (seat ?? this.pointer);
    const centres = [...this.#laid, { x, y }];
    return rounded({ kind, reach, x, y, ...this.#laid[0], heading: 0, ...(kind === "tempestade" && { centres }) });
  }

  /** Clockwise. What is tied to a base or to another marker swings round that. */
  turn(degrees: number): void {
    const pivot = this.#laid.at(-1) ?? this.#seat;
    if (!pivot) this.#heading = (this.#heading + degrees + 360) % 360;
    else {
      const now = heading(pivot, this.pointer, this.placement.heading);
      this.pointer = along(pivot, now + degrees, Math.max(1, distance(pivot, this.pointer)));
    }
  }

  /** Puts down what is in the hand, and gives the whole template once that was the last of it. */
  lay(): Placement | null {
    const { placement } = this;
    const next = placement.centres?.at(-1);
    if (!next || this.#laid.length + 1 === STORM_MARKERS) return placement;
    this.#laid.push(next);
    return null;
  }

  takeBack(): void {
    this.#laid.pop();
  }
}
