import type { FullResult, Reporter, TestCase, TestResult } from "@playwright/test/reporter";
import { currentRun } from "../../../../tools/foundry/run.ts";
import { verdict } from "../../../../tools/foundry/verdict.ts";

/** Ends a run with what was played and what was left out. To Playwright, a run that left everything out is a pass. */
export default class FoundryReporter implements Reporter {
  #tally = { passed: 0, failed: 0, leftOut: [] as string[] };

  onTestEnd(test: TestCase, { status, annotations }: TestResult) {
    const reason = annotations.find(({ type }) => type === "skip")?.description;
    if (status === "skipped") this.#tally.leftOut.push(reason ?? "They gave no reason.");
    else if (status !== test.expectedStatus) this.#tally.failed++;
    else if (annotations.some(({ type }) => type === "foundry")) this.#tally.passed++;
    else this.#tally.leftOut.push("They seat nobody at a table.");
  }

  async onEnd({ status }: FullResult) {
    const { ok, text } = verdict(currentRun().installation.version, this.#tally, status === "passed");
    console.log(text);
    return { status: ok || status !== "passed" ? status : ("failed" as const) };
  }
}
