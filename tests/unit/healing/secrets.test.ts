import { expect, test } from "vitest";
import { lengthOf } from "../../../module/rules/hazards/lengths.ts";
import { healedByMagic, magicHelps } from "../../../module/rules/healing/magic.ts";
import { after, exposing, patient, poison, rolling } from "./fixtures.ts";

const incubating = (secret) =>
  rolling(exposing(patient(), poison({ level: "ferido", onset: lengthOf(2) }), { secret }));

test("whether magic may be used doesn't give a secret incubation away, though magic ends it", () => {
  const hidden = incubating(true);
  expect([patient(), hidden, incubating(false)].map((one) => magicHelps(one, 10, 1))).toEqual([false, false, true]);
  expect(healedByMagic(hidden, 10, 1).exposures[0].endedAt).toBe(10);

  // Symptoms make it known, until the clock is turned back before them.
  const sick = after(hidden, 0, 20, 1, 1);
  expect([20, 10].map((at) => magicHelps(sick, at, 1))).toEqual([true, false]);
});
