/** The geometry of one update of a drag: the enemy under the pointer, the charge, settling and the move's cost. */
import { type Drag, previewDrag } from "../module/rules/table/drag.ts";
import { along, gap } from "../module/rules/table/measure.ts";
import { DEFAULT_TABLE_RULES } from "../module/rules/table/types.ts";
import { Walls } from "../module/rules/table/walls.ts";
import type { Goal } from "./run.ts";
import { battlefield } from "./support/battlefield.ts";
import { fastest, mean } from "./support/fastest.ts";

const FRAME_MICROSECONDS = 1e6 / 60;
const SHARE_OF_FRAME = 0.25;
const GROWTH = 12;
const DRAGS = 150;

/** Every drag is of the costly sort: onto an enemy within a charge's reach, which is looked for all round. */
function measure(tokens: number, wallCount: number) {
  const { bases, walls, random } = battlefield(tokens, wallCount);
  const indexed = new Walls(walls);
  const table = { moveWalls: indexed, sightWalls: indexed, rules: DEFAULT_TABLE_RULES };
  const drags = bases.slice(0, DRAGS).flatMap((mover): Drag[] => {
    const others = bases.filter((other) => other !== mover);
    const enemies = others.filter((other) => other.enemy && gap(mover, other) <= 30);
    const enemy = enemies[Math.floor(random() * enemies.length)];
    if (!enemy) return [];
    const destination = along(enemy, random() * 360, random());
    return [{ mover, destination, others, taxa: 15, movesMade: 0, vision: { angle: 360, range: 60 }, ...table }];
  });
  const charges = drags.map((drag) => previewDrag(drag).charge);
  if (charges.includes(null)) throw new Error("A drag missed its enemy, and would be too cheap.");
  const times = fastest(drags.map((drag) => ({ calls: 3, run: () => previewDrag(drag) })));
  return {
    tokens,
    walls: wallCount,
    drags: drags.length,
    "legal charges": charges.filter((charge) => charge?.legal).length,
    "mean µs": Math.round(mean(times)),
    "slowest µs": Math.round(Math.max(...times)),
  };
}

export default function dragPreview(): Goal[] {
  // The first pass only warms up, or the larger table would have the better-compiled code.
  measure(200, 1600);
  const [small, large] = [measure(200, 1600), measure(2000, 16_000)];
  console.table([small, large]);
  const share = small["slowest µs"] / FRAME_MICROSECONDS;
  const growth = large["mean µs"] / small["mean µs"];
  return [
    {
      wanted: `a drag preview with 200 tokens and 1,600 walls takes under ${SHARE_OF_FRAME * 100}% of a 60 Hz frame`,
      measured: `${(share * 100).toFixed(1)}% for the slowest drag`,
      met: share < SHARE_OF_FRAME,
    },
    {
      wanted: `at ten times that size it costs at most ${GROWTH} times as much`,
      measured: `${growth.toFixed(1)} times`,
      met: growth <= GROWTH,
    },
  ];
}
