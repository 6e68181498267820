/** `npm test`: runs every check even after one has failed, and ends with the total of the unit and browser tests. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./chromium.ts";
import { messageOf } from "./errors.ts";

interface Tally {
  passed: number;
  failed: number;
}

const NO_TESTS: Tally = { passed: 0, failed: 0 };
const reports = mkdtempSync(join(tmpdir(), "ultenor-test-"));
const failedSteps: string[] = [];

/** A step that fails with no failed test, as lint or a crash does, counts as one failure. */
function tally(step: string, succeeded: boolean, { passed, failed } = NO_TESTS): Tally {
  if (!succeeded || failed > 0) failedSteps.push(step);
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

function npmRun(script: string, args: string[] = [], env: NodeJS.ProcessEnv = {}): boolean {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Run this through npm, as `npm test`.");
  console.log(`\n== ${script}`);
  const command = [npm, "run", "--silent", "--if-present", script, "--", ...args];
  return spawnSync(process.execPath, command, { stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

const readReport = (file: string): unknown => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);

function unitTests(): Tally {
  const file = join(reports, "unit.json");
  const succeeded = npmRun("test:unit", ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`]);
  const report = readReport(file) as { numPassedTests: number; numFailedTests: number } | undefined;
  return tally("test:unit", succeeded, report && { passed: report.numPassedTests, failed: report.numFailedTests });
}

function browserTests(): Tally {
  const file = join(reports, "browser.json");
  let succeeded = false;
  try {
    const env = { CHROMIUM_PATH: ensureChromium(), PLAYWRIGHT_JSON_OUTPUT_FILE: file };
    succeeded = npmRun("test:browser", ["--reporter=./tests/browser/support/reporter.ts,json"], env);
  } catch (error) {
    console.error(messageOf(error));
  }
  const { stats } = (readReport(file) ?? {}) as { stats?: { expected: number; unexpected: number } };
  return tally("test:browser", succeeded, stats && { passed: stats.expected, failed: stats.unexpected });
}

const tallies = [
  ...["lint", "types", "evidence"].map((step) => tally(step, npmRun(step))),
  unitTests(),
  browserTests(),
];
rmSync(reports, { recursive: true });

const total = (key: keyof Tally): number => tallies.reduce((sum, counts) => sum + counts[key], 0);
console.log(failedSteps.length > 0 ? `\n== failed: ${failedSteps.join(", ")}` : "\n== total");
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = failedSteps.length > 0 ? 1 : 0;
