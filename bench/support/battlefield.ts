/** Seeded tables for the benchmarks. A larger one is as crowded, and covers more ground. */
import { seededDice } from "../../module/rules/dice/sources.ts";
import { along } from "../../module/rules/table/measure.ts";
import { settle } from "../../module/rules/table/settle.ts";
import type { Base, Point, Segment } from "../../module/rules/table/types.ts";

export interface Battlefield {
  bases: (Base & { enemy: boolean })[];
  walls: Segment[];
  /** Evenly spread from 0 up to 1. */
  random: () => number;
}

/** 200 bases stand on a table of 180 by 120 cm, and one in ten of them is Grande. */
export function battlefield(tokens: number, wallCount: number): Battlefield {
  const dice = seededDice(tokens);
  const random = () => Array.from({ length: 8 }, () => dice.d6() - 1).reduce((share, digit) => (share + digit) / 6, 0);
  const scale = Math.sqrt(tokens / 200);
  const spot = (): Point => ({ x: random() * 180 * scale, y: random() * 120 * scale });

  const bases: Battlefield["bases"] = [];
  while (bases.length < tokens) {
    const base = { ...spot(), diameter: bases.length % 10 ? 2.5 : 5, elevation: 0, facing: random() * 360 };
    const { x, y } = settle(base, base, bases, 0);
    bases.push({ x, y, diameter: base.diameter, elevation: 0, facing: base.facing, enemy: random() < 0.5 });
  }

  // Walls come in winding runs of short pieces, as they do when a map is traced.
  const walls: Segment[] = [];
  let [a, degrees] = [spot(), 0];
  while (walls.length < wallCount) {
    if (walls.length % 40 === 0) [a, degrees] = [spot(), random() * 360];
    degrees += random() * 90 - 45;
    const b = along(a, degrees, 0.5 + random());
    walls.push({ a, b });
    a = b;
  }
  return { bases, walls, random };
}
