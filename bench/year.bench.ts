/** Skipping time costs by the events that happen, not by the rounds that pass. */
import { run, seededDice } from "../module/rules/dice/sources.ts";
import { generate } from "../module/rules/hazards/generator.ts";
import { chronicle } from "../module/rules/healing/chronicle.ts";
import { passTime } from "../module/rules/healing/events.ts";
import { begun, centreLength, restable, restDue } from "../module/rules/healing/stays.ts";
import { DAY, exposing, patient, RULES, stateAt } from "../tests/unit/healing/fixtures.ts";
import { CELLS, hit } from "../tests/unit/wounds/fixtures.ts";
import type { Goal } from "./run.ts";

const ACTORS = 500;
const TIMINGS = 7;
const SURVIVABLE = CELLS.filter((cell) => /\b([5-9]|1[0-3])$/.test(cell));

/** Of every four, one is poisoned, one diseased, one resting and one at a centre. Their Vigor is 2 to 8. */
function* actor(index: number) {
  const kind = ["poison", "disease", "resting", "centre"][index % 4];
  const ailing = kind === "poison" || kind === "disease";
  const wounds = ailing ? [] : hit(SURVIVABLE[index % SURVIVABLE.length], { seed: index });
  const one = patient(wounds, { id: `actor${index}`, vigor: 2 + (index % 7), fadiga: index % 3 });
  if (ailing) return yield* exposing(one, yield* generate(kind));
  const due =
    kind === "centre" ? centreLength(one, 0, RULES) : yield* restDue(restable(one.body, 0)[0]?.level ?? null, 0);
  return begun(one, "stay", kind, 0, due);
}

const world = (size: number) => Array.from({ length: size }, (_, index) => run(actor(index), seededDice(index)));

/** All that the rules do for a skip: play its events, read its news, and derive each state afterwards. */
function skip(actors, to: number) {
  const { patients, events } = run(passTime(actors, { from: 0, to }, RULES), seededDice(1));
  const told = patients.flatMap((one) => chronicle(one, { from: 0, to, inclusive: true }, RULES.wounds));
  return { events: events.length, told: told.length, states: patients.map((one) => stateAt(one, to)) };
}

/** The fastest of a few timings, since other programs can only add time. */
function timed(name: string, actors, days: number) {
  const times = Array.from({ length: TIMINGS }, () => {
    const start = performance.now();
    skip(actors, days * DAY);
    return performance.now() - start;
  });
  const { events, told } = skip(actors, days * DAY);
  return { name, rounds: (days * DAY) / 10, events, told, ms: Number(Math.min(...times).toFixed(1)) };
}

export default function measure(): Goal[] {
  const all = world(ACTORS);
  // Whoever keeps failing a rest tests again every few days. The others have had all their events within a week.
  const finite = all.filter((_one, index) => index % 4 !== 2);
  const rows = [
    timed(`${ACTORS} actors, a week`, all, 7),
    timed(`${ACTORS} actors, a year`, all, 365),
    timed(`${finite.length} that don't rest, a week`, finite, 7),
    timed(`${finite.length} that don't rest, a year`, finite, 365),
    timed(`${finite.length} that don't rest, a century`, finite, 36_500),
  ];
  console.table(rows);
  const [, year, week, , century] = rows;
  const growth = century.ms / week.ms;
  return [
    {
      wanted: `a year for ${ACTORS} actors in under a second`,
      measured: `${year.ms} ms, ${year.events} events`,
      met: year.ms < 1000,
    },
    {
      wanted: "with the same events, a century costs under twice what a week does",
      measured: `${growth.toFixed(2)} times, with ${century.events} and ${week.events} events`,
      met: growth < 2 && century.events === week.events,
    },
  ];
}
