import type * as Pixi from "pixi.js";

/** The page's global PIXI, which the system draws with too. Bundling a second copy would break `instanceof`. */
export const PIXI = Reflect.get(globalThis, "PIXI") as typeof Pixi;

export interface Point {
  x: number;
  y: number;
}
