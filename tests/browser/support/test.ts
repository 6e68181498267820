import { test as base } from "@playwright/test";
import { startSandbox } from "../../../sandbox/server/server.ts";
import { readSystem, type System } from "../../../sandbox/server/system.ts";
import type { Generation } from "../../../sandbox/shared/seats.ts";
import { currentRun } from "../../../tools/foundry/run.ts";
import { sandboxHost } from "./host.ts";
import { sandboxOnly } from "./sandbox-only.ts";
import { BUILT_SYSTEM } from "./systems.ts";
import { Table } from "./table.ts";

export { expect } from "@playwright/test";
export { scriptDice, unrolledDice } from "./dice.ts";
export { FIXTURE_SYSTEM } from "./systems.ts";
export { sandboxOnly };
export type { Table };

const systems = new Map<string, System>();

async function startHost(system: System, generation: Generation) {
  const run = currentRun();
  if (!run) return sandboxHost(await startSandbox({ system, generation }));
  test.info().annotations.push({ type: "foundry" });
  const { FoundryHost } = await import("./foundry/host.ts");
  return FoundryHost.create(run, system);
}

export const test = base.extend<{ generation: Generation; system: string; table: Table }>({
  generation: [14, { option: true }],
  system: [BUILT_SYSTEM, { option: true }],
  table: async ({ browser, generation, system }, use, { file }) => {
    if (/[/\\]browser[/\\]sandbox[/\\][^/\\]+$/.test(file)) sandboxOnly("They test the sandbox itself.");
    if (!systems.has(system)) systems.set(system, await readSystem(system));
    const table = new Table(browser, await startHost(systems.get(system), generation));
    await use(table);
    await table.close();
  },
});
