import type { Page } from "@playwright/test";
import { adventureWorld } from "../../../sandbox/server/adventure-world.ts";
import { readSystem } from "../../../sandbox/server/system.ts";
import { BUILT_SYSTEM } from "../support/systems.ts";
import type { Table } from "../support/test.ts";
import { closeCovered, openSettings } from "../support/ui.ts";

export const welcome = (page: Page) => page.locator("#ultenor-welcome");
export const tour = (page: Page) => page.locator("#ultenor-tour");
export const creation = (page: Page) => page.locator("#ultenor-creation");

export const press = (window, action: string) => window.locator(`[data-press="${action}"]`).click();

/** Leaves the world as Foundry creates one. */
export function emptyWorld({ world }: Table) {
  Object.assign(world, { actors: [], scenes: [], journal: [] });
  for (const user of world.users) user.character = null;
}

let system;

/** Makes it the world that `npm start` opens. */
export async function startingWorld({ world }: Table) {
  system ??= await readSystem(BUILT_SYSTEM);
  Object.assign(world, adventureWorld(system));
}

export async function openMenu(page: Page, key: "welcome" | "creation") {
  const settings = await openSettings(page);
  await settings.locator(`[data-key="ultenor.${key}"]`).press("Enter");
  await closeCovered(settings);
}
