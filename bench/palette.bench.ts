/** The built `rollSkill` against a general dice library, rank by rank. */
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { rollSkill, seededDice } from "../dist/rules/index.js";
import type { Goal } from "./run.ts";

const TIMES_AS_FAST = 15;
const ROUNDS = 9;

/** The nearest that the library comes to each rank. It can't single out one die, so azul and laranja are alike. */
const FORMULAS = ["2d6", "2d6ro=1", "2d6ro<=3", "2d6ro<=3!", "2d6ro<=3!", "3d6ro<=3!kh2"];

/** One side of the comparison. Its batches are timed in CPU time, which other programs disturb least. */
function contender(batch: number, roll: (index: number) => number) {
  const times: number[] = [];
  let sum = 0;
  return {
    run() {
      const start = process.cpuUsage();
      for (let index = 0; index < batch; index++) sum += roll(index);
      const { user, system } = process.cpuUsage(start);
      times.push(((user + system) * 1000) / batch);
    },
    /** The first round only warms up. */
    nanoseconds: () => times.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)],
    mean: () => sum / (batch * times.length),
  };
}

export default function palette(): Goal[] {
  const dice = seededDice(1);
  const ranks = FORMULAS.map((formula, rank) => {
    const parsed = new DiceRoll(formula);
    return {
      formula,
      open: contender(100_000, () => rollSkill(rank, dice).total),
      // With a number to reach, amarela weighs the odds of its reroll.
      aimed: contender(100_000, (index) => rollSkill(rank, dice, 5 + (index % 10)).total),
      library: contender(2000, () => (parsed.roll(), parsed.total)),
    };
  });
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { open, aimed, library } of ranks) for (const side of [open, library, aimed]) side.run();
  }

  const rows = ranks.map(({ formula, open, aimed, library }) => ({
    formula,
    "library ns": Math.round(library.nanoseconds()),
    "ours ns": Math.round(open.nanoseconds()),
    "with needed ns": Math.round(aimed.nanoseconds()),
    times: Math.floor(library.nanoseconds() / Math.max(open.nanoseconds(), aimed.nanoseconds())),
    "mean total, library / ours": `${library.mean().toFixed(1)} / ${open.mean().toFixed(1)}`,
  }));
  console.table(rows);
  const least = Math.min(...rows.map(({ times }) => times));
  const wanted = `a palette roll is at least ${TIMES_AS_FAST} times as fast as rpg-dice-roller`;
  return [{ wanted, measured: `${least} times at the worst rank`, met: least >= TIMES_AS_FAST }];
}
