import type { Installation } from "./installation.ts";

/** What the command tells the tests, which run in processes of their own. */
export interface Run {
  installation: Installation;
  /** The Node that runs Foundry. */
  node: string;
  /** The path of the user's licence file, never its contents. */
  licence: string;
  /** The temporary folder that each test's data folder goes in. */
  scratch: string;
  gpu: boolean;
  ignoredErrors: string[];
}

export const RUN_VARIABLE = "ULTENOR_FOUNDRY_RUN";

/** Null when the tests are on the sandbox. */
export function currentRun(): Run | null {
  const json = process.env[RUN_VARIABLE];
  return json ? (JSON.parse(json) as Run) : null;
}
