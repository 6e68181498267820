import { clamp, distance, EPSILON } from "./plane.ts";
import { crosses, slideToWall } from "./sliding.ts";
import type { Point, Segment } from "./types.ts";

/** A cell is a few bases wide, in cm, unless the map is so large that a side would need more than `MOST_CELLS`. */
const CELL = 10;
const MOST_CELLS = 1024;

/** Walls, filed once in a grid so that a query costs by what is near it. They have no thickness and no top. */
export class Walls {
  readonly #cells = new Map<number, Segment[]>();
  readonly #corner: Point = { x: Infinity, y: Infinity };
  readonly #size: number;

  constructor(segments: readonly Segment[]) {
    const walls = segments.filter(({ a, b }) => distance(a, b) > EPSILON);
    const far = { x: -Infinity, y: -Infinity };
    for (const { a, b } of walls) {
      for (const axis of ["x", "y"] as const) {
        this.#corner[axis] = Math.min(this.#corner[axis], a[axis], b[axis]);
        far[axis] = Math.max(far[axis], a[axis], b[axis]);
      }
    }
    this.#size = Math.max(CELL, (far.x - this.#corner.x) / MOST_CELLS, (far.y - this.#corner.y) / MOST_CELLS);
    for (const wall of walls) {
      for (const key of this.#keys(wall.a, wall.b, 0)) {
        const cell = this.#cells.get(key);
        if (cell) cell.push(wall);
        else this.#cells.set(key, [wall]);
      }
    }
  }

  /** Every wall within `margin` of the line from `a` to `b`, and perhaps a few more. */
  near(a: Point, b: Point, margin: number): Segment[] {
    if (this.#cells.size === 0) return [];
    const found = new Set<Segment>();
    for (const key of this.#keys(a, b, margin)) this.#cells.get(key)?.forEach((wall) => found.add(wall));
    return [...found];
  }

  /** Whether the line from `a` to `b` passes through a wall. Ending on one, or running along it, is not passing. */
  blocks(a: Point, b: Point): boolean {
    return this.near(a, b, 0).some((wall) => crosses({ a, b }, wall));
  }

  /** How many cm a base slides toward `to` before a wall stops it; Infinity when none does. */
  stopsAfter(from: Point, to: Point, radius: number): number {
    const path = { a: from, b: to };
    return this.near(from, to, radius).reduce((cm, wall) => Math.min(cm, slideToWall(path, wall, radius)), Infinity);
  }

  /** Whether a sliding base runs into a wall. Touching one is free, and so is leaving one that it already touches. */
  sweeps(from: Point, to: Point, radius: number): boolean {
    return this.stopsAfter(from, to, radius) < Infinity;
  }

  /** The cells along a thick line, row by row, so that a long diagonal doesn't visit its whole bounding box. */
  #keys(a: Point, b: Point, margin: number): number[] {
    const size = this.#size;
    const pad = (margin + 2 * EPSILON) / size;
    const [x, y] = [(a.x - this.#corner.x) / size, (a.y - this.#corner.y) / size];
    const [dx, dy] = [(b.x - a.x) / size, (b.y - a.y) / size];
    const first = (p: number, q: number) => Math.max(0, Math.floor(Math.min(p, q) - pad));
    const last = (p: number, q: number) => Math.min(MOST_CELLS, Math.floor(Math.max(p, q) + pad));
    const keys: number[] = [];
    for (let row = first(y, y + dy); row <= last(y, y + dy); row++) {
      const enters = dy === 0 ? x : x + dx * clamp((row - pad - y) / dy, 0, 1);
      const leaves = dy === 0 ? x + dx : x + dx * clamp((row + 1 + pad - y) / dy, 0, 1);
      for (let column = first(enters, leaves); column <= last(enters, leaves); column++) {
        keys.push(row * (MOST_CELLS + 1) + column);
      }
    }
    return keys;
  }
}
