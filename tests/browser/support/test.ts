import { test as base } from "@playwright/test";
import { startSandbox } from "../../../sandbox/server/server.ts";
import { readSystem, type System } from "../../../sandbox/server/system.ts";
import type { Generation } from "../../../sandbox/shared/seats.ts";
import { BUILT_SYSTEM } from "./systems.ts";
import { Table } from "./table.ts";

export { expect } from "@playwright/test";
export { scriptDice, unrolledDice } from "./dice.ts";
export { FIXTURE_SYSTEM } from "./systems.ts";
export type { Table };

const systems = new Map<string, System>();

export const test = base.extend<{ generation: Generation; system: string; table: Table }>({
  generation: [14, { option: true }],
  system: [BUILT_SYSTEM, { option: true }],
  table: async ({ browser, generation, system }, use) => {
    if (!systems.has(system)) systems.set(system, await readSystem(system));
    const table = new Table(browser, await startSandbox({ system: systems.get(system), generation }));
    await use(table);
    await table.close();
  },
});
