import type { Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";

const describe = ({ stack, message, snippet }: TestError) => [stack ?? message, snippet].filter(Boolean).join("\n");

/** Prints failures as they happen, and then one line of counts. */
export default class QuietReporter implements Reporter {
  #counts = { passed: 0, failed: 0, skipped: 0 };

  onStdOut(chunk: string | Buffer) {
    process.stdout.write(chunk);
  }

  onStdErr(chunk: string | Buffer) {
    process.stderr.write(chunk);
  }

  onError(error: TestError) {
    this.#counts.failed++;
    console.log(describe(error));
  }

  onTestEnd(test: TestCase, result: TestResult) {
    if (result.status === "skipped") this.#counts.skipped++;
    else if (result.status === test.expectedStatus) this.#counts.passed++;
    else {
      this.#counts.failed++;
      console.log(`\nFAILED ${test.titlePath().filter(Boolean).join(" › ")} (line ${test.location.line})`);
      console.log(result.errors.map(describe).join("\n\n") || `It was expected to be ${test.expectedStatus}.`);
    }
  }

  onEnd() {
    const { passed, failed, skipped } = this.#counts;
    console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`);
  }
}
