/** The encounter forecast: fights a second, how its time grows with their number, and what it keeps in memory. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Simulation } from "../module/rules/forecast/simulation.ts";
import { encounterOf } from "../module/rules/public/forecast.ts";
import type { Goal } from "./run.ts";
import { SKIRMISH } from "./support/skirmish.ts";

const COUNTS = [2500, 10_000, 40_000];
const MOST_SECONDS = 10;
const MOST_DRIFT = 1.5;
const MOST_GROWTH = 1e6;

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

/** Processor time, which other programs on the machine disturb less than the clock's. */
function measure(fights: number, seed: number) {
  const before = process.cpuUsage();
  const simulation = new Simulation(encounterOf({ sides: SKIRMISH, fights, seed })).play();
  const { user, system } = process.cpuUsage(before);
  collect();
  // The report is made last, so that whatever the simulation keeps is still on the heap.
  return { fights, seconds: (user + system) / 1e6, heap: process.memoryUsage().heapUsed, report: simulation.report() };
}

export default function bench(): Goal[] {
  // The compiler is still optimising through the first several thousand fights, and its time would be counted.
  measure(10_000, 0);
  const runs = COUNTS.map((fights, index) => measure(fights, index + 1));
  console.table(
    runs.map(({ fights, seconds, heap, report }) => ({
      fights,
      "CPU s": Number(seconds.toFixed(2)),
      "fights a second": Math.round(fights / seconds),
      "rounds a fight": Number(report.rounds.mean.toFixed(2)),
      "heap MB": Number((heap / 1e6).toFixed(2)),
    })),
  );
  const [fewest, usual, most] = runs;
  const each = runs.map(({ fights, seconds }) => seconds / fights);
  const drift = Math.max(...each) / Math.min(...each);
  const growth = most.heap - fewest.heap;
  return [
    {
      wanted: `${usual.fights} forecast fights of three against three in under ${MOST_SECONDS} s`,
      measured: `${usual.seconds.toFixed(1)} s, ${Math.round(usual.fights / usual.seconds)} a second`,
      met: usual.seconds < MOST_SECONDS,
    },
    {
      wanted: `the time of a fight within ${MOST_DRIFT}× from ${fewest.fights} to ${most.fights} fights`,
      measured: `${drift.toFixed(2)}×`,
      met: drift < MOST_DRIFT,
    },
    {
      wanted: `the heap grows by under ${MOST_GROWTH / 1e6} MB from ${fewest.fights} to ${most.fights} fights`,
      measured: `${(growth / 1e6).toFixed(2)} MB`,
      met: growth < MOST_GROWTH,
    },
  ];
}
