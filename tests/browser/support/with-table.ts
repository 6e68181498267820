import { chromium } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { bundleClient } from "../../../sandbox/server/bundle.ts";
import { startSandbox } from "../../../sandbox/server/server.ts";
import { readSystem } from "../../../sandbox/server/system.ts";
import type { Generation } from "../../../sandbox/shared/seats.ts";
import { ensureChromium } from "../../../tools/chromium.ts";
import { sandboxHost } from "./host.ts";
import { BUILT_SYSTEM } from "./systems.ts";
import { Table } from "./table.ts";

let bundled: Promise<void> | undefined;

/** The tests' table, for scripts that run outside Playwright's runner. The system must be built. */
export async function withTable<T>(generation: Generation, play: (table: Table) => Promise<T>): Promise<T> {
  await (bundled ??= bundleClient());
  const browser = await chromium.launch({ ...config.use.launchOptions, executablePath: ensureChromium() });
  try {
    const server = await startSandbox({ system: await readSystem(BUILT_SYSTEM), generation });
    const table = new Table(browser, sandboxHost(server));
    try {
      return await play(table);
    } finally {
      await table.close();
    }
  } finally {
    await browser.close();
  }
}
