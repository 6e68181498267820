/** `npm run test:foundry`. It checks what the user gave, and then has Playwright play the tests on Foundry's driver. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { usualFolders } from "../cli/data-folder.ts";
import { messageOf } from "../errors.ts";
import { thisMachine } from "../cli/machine.ts";
import { parseFlags, USAGE } from "./flags.ts";
import { findInstallation, findNode } from "./installation.ts";
import { findLicence } from "./licence.ts";
import { type Run, RUN_VARIABLE } from "./run.ts";

const CONFIG = "tests/browser/support/foundry/playwright.config.ts";

/** Whether the tests passed. A signal goes on to Playwright, which stops its Foundry, so that this can clean up after. */
async function play(run: Run, args: string[], chromium: string): Promise<boolean> {
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const env = { ...process.env, CHROMIUM_PATH: chromium, [RUN_VARIABLE]: JSON.stringify(run) };
  const child = spawn(process.execPath, [cli, "test", `--config=${CONFIG}`, ...args], { env, stdio: "inherit" });
  const signals: string[] = [];
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      signals.push(signal);
      child.kill("SIGINT");
    });
  }
  await once(child, "exit");
  return child.exitCode === 0 && signals.length === 0;
}

async function main(): Promise<boolean> {
  const machine = thisMachine();
  const flags = parseFlags(process.argv.slice(2), machine);
  if (!flags) {
    console.log(USAGE);
    return true;
  }
  const { gpu, ignoredErrors } = flags;
  const installation = findInstallation(flags.folder);
  const node = findNode(flags.node, installation);
  const licence = findLicence(flags.licence, usualFolders(machine));
  // Only now, since loading Playwright would hold up the answers above.
  const chromium = (await import("../chromium.ts")).ensureChromium();
  if (flags.build && spawnSync("npm run --silent build", { shell: true, stdio: "inherit" }).status !== 0) {
    throw new Error("The system could not be built, so no test was played.");
  }

  // Only its owner can read such a folder, which matters for the licence's copy.
  const scratch = await mkdtemp(join(tmpdir(), "ultenor-foundry-"));
  try {
    console.log(`Playing the tests in Foundry ${installation.version}, with its data in ${scratch}`);
    return await play({ installation, node, licence, scratch, gpu, ignoredErrors }, flags.playwright, chromium);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
