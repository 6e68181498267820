import { test } from "@playwright/test";
import { currentRun } from "../../../tools/foundry/run.ts";

/** Leaves the test that calls it out of `npm run test:foundry`, which counts those by their reasons. */
export function sandboxOnly(reason: string) {
  if (currentRun()) test.skip(true, reason);
}
