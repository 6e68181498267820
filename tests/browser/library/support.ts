import type { Page } from "@playwright/test";
import { openTab } from "../support/ui.ts";

const WINDOWS = { Browser: "#ultenor-browser", WoundTables: "#ultenor-wound-tables", Import: "#ultenor-import" };

/** Opens one of our windows from its button in the compendium sidebar. */
export async function openFromSidebar(page: Page, name: keyof typeof WINDOWS) {
  await openTab(page, "compendium");
  await page.locator(`[data-ultenor-open="${name}"]`).click();
  await page.locator(`${WINDOWS[name]} .ultenor-shelf`).waitFor();
  return page.locator(WINDOWS[name]);
}

/** A world compendium of items, for `table.world.packs`. */
export const itemPack = (_id: string, items: object[], more = {}) => ({
  ...{ _id, label: _id, type: "Item", ...more },
  contents: { items: items.map((item, index) => ({ _id: `item${index}`.padEnd(15, "x") + "0", ...item })) },
});
