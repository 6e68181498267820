export interface Tally {
  passed: number;
  failed: number;
  /** The reason for each test that was left out. */
  leftOut: string[];
}

/** A run's last lines. It is a pass only if something was played, all of it passed, and nothing else went wrong. */
export function verdict(version: string, { passed, failed, leftOut }: Tally, endedWell: boolean) {
  const reasons = [...new Set(leftOut)].map((why) => `  ${leftOut.filter((one) => one === why).length}: ${why}`);
  const lines = [`Foundry ${version}: ${passed} passed, ${failed} failed, ${leftOut.length} left out`, ...reasons];
  if (passed + failed === 0) lines.push("No test was played, so this run has failed.");
  else if (!endedWell && failed === 0) lines.push("The run was cut short, so it has failed.");
  return { ok: endedWell && passed > 0 && failed === 0, text: lines.join("\n") };
}
