import fc from "fast-check";
import { expect, test } from "vitest";
import { run, seededDice } from "../../../module/rules/dice/sources.ts";
import { generate } from "../../../module/rules/hazards/generator.ts";
import { lengthOf } from "../../../module/rules/hazards/lengths.ts";
import { chronicle } from "../../../module/rules/healing/chronicle.ts";
import { passTime } from "../../../module/rules/healing/events.ts";
import { forecast } from "../../../module/rules/healing/forecast.ts";
import { begun, centreLength, restable, restDue } from "../../../module/rules/healing/stays.ts";
import { CELLS, hit } from "../wounds/fixtures.ts";
import { after, DAY, exposing, HOUR, patient, poison, rolling, RULES, stateAt } from "./fixtures.ts";

const CASE = fc.record({
  cells: fc.array(fc.constantFrom(...CELLS.filter((cell) => Number(cell.split(" ").at(-1)) < 15)), { maxLength: 2 }),
  hazards: fc.array(fc.tuple(fc.constantFrom("poison", "disease"), fc.constantFrom("round", "hour", "day")), {
    maxLength: 2,
  }),
  place: fc.constantFrom(null, "resting", "centre"),
  vigor: fc.integer({ min: 0, max: 9 }),
  fadiga: fc.integer({ min: 0, max: 6 }),
  deathNeedsConfirmation: fc.boolean(),
  atContact: fc.boolean(),
});

function* admit({ cells, hazards, place, atContact, ...body }, index) {
  let one = patient(
    cells.flatMap((cell) => hit(cell)),
    { ...body, id: `patient${index}` },
  );
  if (place === "centre") one = begun(one, "stay", place, 0, centreLength(one, 0, RULES));
  if (place === "resting")
    one = begun(one, "stay", place, 0, yield* restDue(restable(one.body, 0)[0]?.level ?? null, 0));
  for (const [kind, unit] of hazards) {
    const hazard = yield* generate(kind);
    one = yield* exposing(one, { ...hazard, interval: { ...hazard.interval, unit } }, { atContact });
  }
  return one;
}

const STEP = fc.oneof(fc.constantFrom(10, 30, HOUR, 12 * HOUR, DAY, 7 * DAY), fc.integer({ min: 1, max: 3 * DAY }));

test("one jump and any number of steps give the same state from the same dice", () => {
  let played = 0;
  fc.assert(
    fc.property(
      fc.array(CASE, { minLength: 1, maxLength: 4 }),
      fc.array(STEP, { minLength: 2, maxLength: 12 }),
      fc.nat(),
      (cases, steps, seed) => {
        const setup = seededDice(seed);
        const party = cases.map((one, index) => run(admit(one, index), setup));
        const [once, often] = [seededDice(seed + 1), seededDice(seed + 1)];
        let [stepped, now] = [party, 0];
        const events = [];
        for (const step of steps) {
          const passed = run(passTime(stepped, { from: now, to: (now += step) }, RULES), often);
          stepped = passed.patients;
          events.push(...passed.events);
        }
        const jumped = run(passTime(party, { from: 0, to: now }, RULES), once);
        expect({ patients: stepped, events }).toEqual(jumped);
        expect(often.d6()).toBe(once.d6());
        // Going back and passing the same time again plays nothing.
        expect(rolling(passTime(stepped, { from: 0, to: now }, RULES)).events).toEqual([]);
        played += events.length;
      },
    ),
    { seed: 5, numRuns: 200 },
  );
  expect(played).toBeGreaterThan(500);
});

const incubating = (onset, id) => rolling(exposing(patient([], { id }), poison({ level: "ferido", onset })));

test("the events of a whole party go in order of time", () => {
  const party = [incubating(lengthOf(1, "day"), "late"), incubating(lengthOf(2), "early")];
  const { patients, events } = rolling(passTime(party, { from: 0, to: 7 * DAY }, RULES), 6, 6, 1, 1);
  expect(events.map(({ id }) => id.split("/").toSpliced(1, 1).join(" "))).toEqual([
    "early resist 20",
    "late resist 86400",
    "late onset 86400",
  ]);
  expect(patients.map((one) => stateAt(one, 7 * DAY).dead)).toEqual([true, false]);
  const told = chronicle(patients[0], { from: 0, to: 7 * DAY }, RULES.wounds).map(({ change }) => change);
  expect([told[0], told[1], told.at(-1)]).toEqual(["tested", "sickened", "killed"]);
});

test("an event that was undone is passed over, and rolls nothing", () => {
  const one = incubating(lengthOf(2), "one");
  const [{ id }] = rolling(passTime([one], { from: 0, to: 20 }, RULES), 6, 6).events;
  const { patients, events } = rolling(passTime([one], { from: 20, to: DAY, undone: new Set([id]) }, RULES));
  expect([events, stateAt(patients[0], DAY).level]).toEqual([[], "none"]);
});

test("the forecast has the next event, and then all that follows from it", () => {
  const one = incubating(lengthOf(2), "one");
  expect(forecast(one, 0, RULES.wounds)).toMatchObject([{ at: 20, due: { kind: "resist" } }]);
  const ahead = forecast(after(one, 0, 20, 1, 1), 20, RULES.wounds);
  expect([ahead[0], ahead.at(-1)]).toMatchObject([{ at: 50 }, { at: 140, change: { change: "killed" } }]);
});
