import { chromium, type FullConfig } from "@playwright/test";
import { readSystem } from "../../../../sandbox/server/system.ts";
import { currentRun } from "../../../../tools/foundry/run.ts";
import { BUILT_SYSTEM } from "../systems.ts";
import { Table } from "../table.ts";
import { FoundryHost } from "./host.ts";

/** Seats a GM before any test, so that a Foundry that can't be played fails once, and not for hours. */
export default async function firstJoin({ projects: [{ use }] }: FullConfig) {
  const browser = await chromium.launch(use.launchOptions);
  // Outside a test, a page gets none of the settings.
  const sized = { newPage: () => browser.newPage({ viewport: use.viewport }) };
  try {
    const table = new Table(sized, await FoundryHost.create(currentRun(), await readSystem(BUILT_SYSTEM)));
    const failures: Error[] = [];
    await table.join("gm").catch((error) => failures.push(error));
    await table.close().catch((error) => failures.push(error));
    const reasons = failures.map(({ message }) => message).join("\n\n");
    // A stack would only lead here.
    if (reasons) throw Object.assign(new Error(`A GM could not be seated.\n${reasons}`), { stack: undefined });
  } finally {
    await browser.close();
  }
}
